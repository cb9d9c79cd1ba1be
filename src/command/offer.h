/* What the front ends say of an offer. */
#ifndef SG_COMMAND_OFFER_H
#define SG_COMMAND_OFFER_H

#include <sandglass/view.h>

/* "15 s, leaves 2:26", "free" or "a spare crystal", for the caller to free. */
char *offer_terms(const struct sg_view *view, const struct sg_item *offer);

/* How many of the offers are relics. */
int offer_relics(const struct sg_view *view);

#endif
