/* The golden floors without cmocka or libxml2, for word sizes that have no libraries installed. */
#include <stdio.h>

#include "support/plan_hash.h"

int main(void)
{
    char *diagnostic = golden_floors_complaint();
    int status = diagnostic ? EXIT_FAILURE : EXIT_SUCCESS;
    fputs(diagnostic ? diagnostic : "", stderr);
    free(diagnostic);
    return status;
}
