/* Makes the slices of a widget agree with each other.
 *
 * States share their guides along an axis where they are as long, so a pressed button that is
 * drawn shorter still shares its left and right ones. */

#pragma once

#include "doc/model/image-cache.h"
#include "doc/model/widget-entry.h"

/* Slices that may be changed, with their index from nf_slices_index. */
typedef struct
{
  GPtrArray *slices;
  GHashTable *indices;
  NfImageCache *cache;
} NfAligner;

/* Gives the states among `parts` one set of guides, which clears the corners of them all. */
void nf_align_guides (const NfAligner *self, const NfWidgetEntry *widget, NfPartSet parts);

/* Gives the other states the guides of the one at `part`. With `before`, which is that slice until
 * now, only those follow that agreed with it. */
void nf_align_to_state (const NfAligner *self,
                        const NfWidgetEntry *widget,
                        NfWidgetPart part,
                        const NfSliceEntry *before);

/* Sits a shorter pressed state on the base line, and gives a track room for its fill. It leaves
 * what somebody has set. */
void nf_align_boxes (const NfAligner *self, const NfWidgetEntry *widget);
