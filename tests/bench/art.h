/* Generated nine-slice art. */

#pragma once

#include "doc/image/image.h"

typedef enum
{
  ART_SOLID, /* the only kind without clear, rounded corners */
  ART_OPAQUE,
  ART_CLEAR, /* a frame around nothing */
  ART_TRANSLUCENT,
} ArtKind;

/* Paints a panel over `rect`: rings of colour around a patterned centre, different for each seed.
 */
void art_paint (NfImage *image, NfRect rect, int border, ArtKind kind, guint32 seed);
NfImage *art_new (int side, int border, ArtKind kind, guint32 seed);

NfImage *art_premultiply (const NfImage *image);
