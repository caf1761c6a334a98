// Lets clang-cl read mingw-w64's C headers, on a machine that has no Windows SDK.
#define __CRT__NO_INLINE
#define __USE_MINGW_ANSI_STDIO 0
#include <_mingw.h>
#undef __forceinline

// Its _setjmp is not the one that clang's <intrin.h> declares.
#define _INC_SETJMP
typedef int jmp_buf[64];
