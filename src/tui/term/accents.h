/* The combining marks on a glyph. Few glyphs have any, so each sequence of them is kept once for
 * the whole process, and a tile holds only its number. */
#ifndef SG_TUI_TERM_ACCENTS_H
#define SG_TUI_TERM_ACCENTS_H

#include <wchar.h>

enum { MOST_ACCENTS = 4, ACCENT_BITS = 11 };

/* The number of a sequence with one more mark; 0 is the empty one. The mark is left out if the
 * sequence is full, or if it would be new and the numbers have run out. */
unsigned accents_add(unsigned sequence, wchar_t mark);

/* It ends with 0. */
const wchar_t *accents_of(unsigned sequence);

#endif
