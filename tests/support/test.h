/* cmocka, with what its older releases expect to come first. */
#ifndef SG_TESTS_TEST_H
#define SG_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka's own range check is unsigned in 1.1 and deprecated in 2.0. */
#define assert_between(value, least, most)                                                         \
    do {                                                                                           \
        long long value_ = (value);                                                                \
        if (value_ < (least) || value_ > (most))                                                   \
            fail_msg("%s is %lld, not from %s to %s", #value, value_, #least, #most);              \
    } while (0)

#define assert_contains(text, piece)                                                               \
    do {                                                                                           \
        const char *text_ = (text);                                                                \
        if (!text_ || !strstr(text_, (piece)))                                                     \
            fail_msg("\"%s\" is not in \"%s\"", (piece), text_ ? text_ : "(null)");                \
    } while (0)

#endif
