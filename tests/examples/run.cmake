execute_process(COMMAND ${EMULATOR} ${PROGRAM} RESULT_VARIABLE status OUTPUT_VARIABLE output)
if(NOT status EQUAL 0 OR NOT output MATCHES "^${EXPECTED}$")
  message(FATAL_ERROR "${PROGRAM} exited with ${status} and printed:\n${output}")
endif()
