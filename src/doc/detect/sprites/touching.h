/* Tells apart sprites that are packed with no gap between them. */

#pragma once

#include "doc/image/image.h"

/* Appends to `sprites` the NfRect of each sprite in `box`, or `box` itself if it holds only one. */
void nf_split_touching (const NfImage *image, NfRect box, GArray *sprites);
