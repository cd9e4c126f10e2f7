/* Tells a widget's parts apart by how they look, where their names do not say. */

#pragma once

#include "doc/model/project.h"

/* A narrow strip is more often the short source of a flat track than an upright one. */
static inline gboolean
nf_track_looks_upright (NfSize size)
{
  return size.h >= 2 * size.w && size.w >= 4 && size.h >= 24;
}

/* Gives `slices` the parts of `widget`, by name or else by look, until either runs out. It also
 * decides whether the widget is upright. Reads no file. */
void nf_assign_parts (NfWidgetEntry *widget, const GPtrArray *slices, NfImageCache *cache);

/* `slice`, then the sprites on its sheet that have its shape, are in no widget, and would pass for
 * its other states; or NULL where there are none. Reads no file. */
GPtrArray *nf_suggest_states (const NfProject *project, const NfSliceEntry *slice);
