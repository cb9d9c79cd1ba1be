/* The golden floors without cmocka or libxml2, for word sizes that have no libraries installed. */
#include <stdio.h>

#include "support/plan_hash.h"

int main(void)
{
    char *complaint = golden_floors_complaint();
    int status = complaint ? EXIT_FAILURE : EXIT_SUCCESS;
    fputs(complaint ? complaint : "", stderr);
    free(complaint);
    return status;
}
