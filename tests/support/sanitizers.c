// Makes a sanitizer's finding fail its test, however the program is started. Criterion runs each
// test in a process of its own, and takes a finding for a failure only if that process aborts.

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers look for these names.
const char *__asan_default_options(void) {
    // GCC 12's guess at the size of Mesa's thread-local blocks now and then crashes the leak check.
    return "abort_on_error=1:detect_stack_use_after_return=1:intercept_tls_get_addr=0";
}

const char *__ubsan_default_options(void) { return "abort_on_error=1:print_stacktrace=1"; }
// NOLINTEND(bugprone-reserved-identifier)
