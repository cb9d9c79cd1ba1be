/* Random streams, hashes, vectors, names, text and faults. */
#include "support/test.h"

#include "base/faults.h"
#include "base/hash.h"
#include "base/names.h"
#include "base/pool.h"
#include "base/random.h"
#include "base/vec.h"

TEST(random_numbers_are_those_of_splitmix64)
{
    struct random random = {0};
    assert_true(sg_random_next(&random) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(sg_random_next(&random) == UINT64_C(0x6e789e6aa1b965f4));
}

TEST(streams_differ_by_seed_purpose_and_number)
{
    uint64_t first = sg_random_stream(1, "loot", 1).state;
    assert_true(sg_random_stream(1, "loot", 1).state == first);
    assert_true(sg_random_stream(2, "loot", 1).state != first);
    assert_true(sg_random_stream(1, "plan", 1).state != first);
    assert_true(sg_random_stream(1, "loot", 2).state != first);
}

TEST(ranges_are_even_and_include_both_ends)
{
    struct random random = {5};
    int seen[5] = {0};
    for (int i = 0; i < 5000; i++) {
        int number = sg_random_between(&random, -2, 2);
        assert_between(number, -2, 2);
        seen[number + 2]++;
        assert_true(sg_random_chance(&random, 100) && !sg_random_chance(&random, 0));
    }
    for (int i = 0; i < COUNT_OF(seen); i++)
        assert_between(seen[i], 900, 1100);
    assert_int_equal(sg_random_between(&random, 4, 1), 4);
}

TEST(a_hash_feels_every_byte_and_the_length)
{
    unsigned char bytes[21] = {0};
    uint64_t clean = sg_hash_bytes(HASH_START, bytes, sizeof bytes);
    for (int i = 0; i < COUNT_OF(bytes); i++) {
        bytes[i] = 0x80;
        assert_true(sg_hash_bytes(HASH_START, bytes, sizeof bytes) != clean);
        bytes[i] = 0;
    }
    assert_true(sg_hash_bytes(HASH_START, bytes, sizeof bytes - 1) != clean);
    assert_true(sg_hash_string(HASH_START, NULL) == sg_hash_string(HASH_START, ""));
}

TEST(the_hash_that_saves_hold_never_changes)
{
    assert_int_equal(sg_hash_string(HASH_START, "Sandglass, caf\xc3\xa9"),
                     UINT64_C(0xc1a3ce49baf7c683));
}

TEST(a_vector_grows_copies_and_keeps_its_order)
{
    VEC(int) numbers = {0}, copy;
    for (int i = 0; i < 100; i++)
        VEC_PUSH(numbers, i);
    VEC_COPY(copy, numbers);
    VEC_REMOVE(numbers, 0);
    int expected = 1;
    EACH (number, numbers)
        assert_int_equal(*number, expected++);
    assert_int_equal(expected, 100);
    assert_int_equal(copy.items[0], 0);
    VEC_FREE(numbers);
    VEC_FREE(copy);
    assert_int_equal(numbers.count, 0);
}

TEST(a_pool_interns_each_string_once)
{
    struct pool pool = {0};
    const char *asp = sg_pool_intern(&pool, "Aspen", 3);
    for (int i = 0; i < 1000; i++) {
        char *name = sg_format("Asp%d", i);
        assert_string_equal(sg_pool_intern(&pool, name, strlen(name)), name);
        free(name);
    }
    assert_string_equal(asp, "Asp");
    assert_ptr_equal(sg_pool_intern(&pool, "Asp", 3), asp);
    const char *large = sg_pool_alloc(&pool, 100000, 1);
    assert_int_equal((uintptr_t)large % _Alignof(max_align_t), 0);
    assert_int_equal(large[99999], 0);
    sg_pool_free(&pool);
}

TEST(a_pool_shares_equal_arrays_but_not_with_strings)
{
    struct pool pool = {0};
    const char *string = sg_pool_string(&pool, "Asp");
    const void *array = sg_pool_share(&pool, "Aspen", 3);
    assert_ptr_not_equal(array, string);
    assert_int_equal((uintptr_t)array % _Alignof(max_align_t), 0);
    assert_ptr_equal(sg_pool_share(&pool, "Asp", 3), array);
    assert_ptr_not_equal(sg_pool_share(&pool, "Asp", 2), array);
    assert_non_null(sg_pool_share(&pool, NULL, 0));
    sg_pool_free(&pool);
}

TEST(text_spells_any_int)
{
    struct text text = {0};
    sg_text_add_int(&text, 0);
    sg_text_add_int(&text, INT32_MIN);
    sg_text_add_int(&text, INT32_MAX);
    assert_string_equal(text.bytes, "0-21474836482147483647");
    sg_text_free(&text);
}

TEST(names_match_in_any_letter_case)
{
    struct name_index index = {0};
    struct pool pool = {0};
    assert_int_equal(sg_name_index_get(&index, "Asp"), NAME_UNKNOWN);
    for (int i = 0; i < 26; i++)
        sg_name_index_put(&index, sg_pool_intern(&pool, &(char){(char)('A' + i)}, 1), i);
    sg_name_index_put(&index, "a", 99);
    assert_int_equal(sg_name_index_get(&index, "z"), 25);
    assert_int_equal(sg_name_index_get(&index, "A"), 99);
    assert_int_equal(index.count, 26);
    assert_false(sg_same_name("Asp", "Aspen") || sg_same_name("Aspen", "Asp"));
    sg_name_index_free(&index);
    sg_pool_free(&pool);
}

static const char *best_guess(const char *wrong)
{
    struct guess guess = {.wrong = wrong};
    sg_guess_offer(&guess, "Lock");
    sg_guess_offer(&guess, "Health");
    sg_guess_offer(&guess, "Heal");
    return guess.best;
}

TEST(a_guess_is_the_nearest_name_if_any_is_near)
{
    assert_string_equal(best_guess("helath"), "Health");
    assert_string_equal(best_guess("Lcok"), "Lock");
    assert_string_equal(best_guess("Healt"), "Heal");
    assert_null(best_guess("Inventory"));
}

TEST(text_grows_to_fit)
{
    struct text text = {0};
    assert_string_equal(sg_text_string(&text), "");
    sg_text_add(&text, "%s", "a");
    sg_text_add(&text, "%500d", 7);
    assert_int_equal(text.length, 501);
    assert_string_equal(sg_text_string(&text) + 499, " 7");
    sg_text_clear(&text);
    assert_string_equal(sg_text_string(&text), "");
    sg_text_free(&text);
}

TEST(plain_text_cannot_act_on_a_terminal)
{
    const char *const unfit[] = {"\033[2J", "a\nb",         "\x7f",     "\xc2\x9b",    "\xc0\x9b",
                                 "caf\xe9", "\xed\xa0\x80", "\xe2\x82", "\xe2\x80\xa8"};
    for (int i = 0; i < COUNT_OF(unfit); i++)
        assert_false(sg_is_plain_text(unfit[i]));
    assert_true(sg_is_plain_text("caf\xc3\xa9 \xf0\x93\x82\x80"));
}

TEST(a_fault_is_one_plain_line_with_its_origin)
{
    struct sg_faults *faults = sg_faults_new();
    sg_fault(faults, (struct origin){"mod.xml", 3}, "no \"%s\"", "a\n\033b");
    sg_fault(faults, (struct origin){"mod.xml", 0}, "empty");
    sg_fault(faults, NO_ORIGIN, "bare");
    assert_string_equal(sg_faults_at(faults, 0), "mod.xml:3: no \"a??b\"");
    assert_string_equal(sg_faults_at(faults, 1), "mod.xml: empty");
    assert_string_equal(sg_faults_at(faults, 2), "bare");
    assert_null(sg_faults_at(faults, 3));
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_numbers_are_those_of_splitmix64),
        cmocka_unit_test(streams_differ_by_seed_purpose_and_number),
        cmocka_unit_test(ranges_are_even_and_include_both_ends),
        cmocka_unit_test(a_hash_feels_every_byte_and_the_length),
        cmocka_unit_test(the_hash_that_saves_hold_never_changes),
        cmocka_unit_test(a_vector_grows_copies_and_keeps_its_order),
        cmocka_unit_test(a_pool_interns_each_string_once),
        cmocka_unit_test(a_pool_shares_equal_arrays_but_not_with_strings),
        cmocka_unit_test(text_spells_any_int),
        cmocka_unit_test(names_match_in_any_letter_case),
        cmocka_unit_test(a_guess_is_the_nearest_name_if_any_is_near),
        cmocka_unit_test(text_grows_to_fit),
        cmocka_unit_test(plain_text_cannot_act_on_a_terminal),
        cmocka_unit_test(a_fault_is_one_plain_line_with_its_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
