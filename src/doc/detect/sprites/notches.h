/* Finds the lines along which packed sprites touch. */

#pragma once

#include "doc/detect/sprites/components.h"

/* Shadows and the fringe of a curve are fainter than this, and would hide where sprites meet. */
#define NF_SOLID 128

/* Smaller pieces of a packed sheet are more likely the links of a chain than the sprites of a kit.
 */
#define NF_MIN_SPRITE 8

/* NfPixelFlags with the cuts for each pixel of `box`, row by row, or NULL if there are none. */
guint8 *nf_find_notches (const NfImage *image, NfRect box);
