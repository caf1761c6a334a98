// The exported copies of the headers' inline functions. This is an object of its own, which no C or
// C++ program links. A build that joins it to other sources defines the macro before them all.
#ifndef DG_EXPORT_INLINES
#define DG_EXPORT_INLINES
#endif

#include <dollygrip/dollygrip.h>
