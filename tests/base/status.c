#include "support/check.h"

#include <stdio.h>
#include <string.h>

Test(status, each_status_has_a_name_of_its_own) {
    const char *unknown = dg_status_name(-1);
    for (dg_status status = DG_OK; status <= DG_ERROR_SYNTAX; status++) {
        CHECK(strcmp(dg_status_name(status), unknown) != 0);
        for (dg_status other = DG_OK; other < status; other++) {
            CHECK(strcmp(dg_status_name(status), dg_status_name(other)) != 0);
        }
    }
}

Test(status, the_versions_agree_with_the_header) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", DG_VERSION_MAJOR, DG_VERSION_MINOR,
             DG_VERSION_PATCH);
    cr_assert_str_eq(dg_version(), version);
    CHECK(dg_layout_version() == DG_LAYOUT_VERSION);
}
