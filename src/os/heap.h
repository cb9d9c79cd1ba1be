#ifndef SG_OS_HEAP_H
#define SG_OS_HEAP_H

/* Takes the pages that loading will need in one call, which costs half as much as a fault for each.
 */
void heap_reserve(void);

/* Gives the pages of freed memory back to the system. Loading and saving need several times what
 * play does, and on a server each player's process would keep that. */
void heap_release(void);

#endif
