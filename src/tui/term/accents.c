#include "tui/term/accents.h"

/* The pages that no sequence has reached take no memory. */
static wchar_t sequences[1 << ACCENT_BITS][MOST_ACCENTS + 1];
static unsigned last;

unsigned accents_add(unsigned sequence, wchar_t mark)
{
    size_t length = wcslen(sequences[sequence]);
    if (length == MOST_ACCENTS)
        return sequence;
    wchar_t longer[MOST_ACCENTS + 1] = {0};
    wmemcpy(longer, sequences[sequence], length)[length] = mark;
    for (unsigned i = 1; i <= last; i++)
        if (wcscmp(sequences[i], longer) == 0)
            return i;
    if (last + 1 == 1 << ACCENT_BITS)
        return sequence;
    wmemcpy(sequences[++last], longer, MOST_ACCENTS);
    return last;
}

const wchar_t *accents_of(unsigned sequence)
{
    return sequences[sequence];
}
