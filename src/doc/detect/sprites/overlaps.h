/* Tidies the rectangles that imperfect cuts leave reaching into each other. */

#pragma once

#include "doc/image/measure.h"

/* `rects` is an array of NfRect, whose order is not kept. One that lies mostly in another of like
 * size joins it, and each then gives up stray outer lines that others hold too. */
void nf_settle_overlaps (GArray *rects);
