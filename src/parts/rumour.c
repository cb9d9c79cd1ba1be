#include "parts/macros.h"

const struct part_type sg_rumour_part = {
    .name = "Rumour",
    .traits = TRAIT_RUMOURED,
    .help = "Where the mode makes goals known, its place is marked with a ? until it is seen.",
};
