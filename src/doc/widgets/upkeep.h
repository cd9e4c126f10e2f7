/* Keeps what was inferred true as the art changes. None of this is an edit. */

#pragma once

#include "doc/model/image-cache.h"
#include "doc/model/state.h"

/* An NfStateMap, whose `data` is an NfImageCache: works out inferred outsets and paddings again. It
 * reads no file. */
NfState *nf_state_realign (const NfState *state, gpointer cache);

/* Reads the images that this needs, and does it. */
void nf_state_load_and_realign (NfState **state, NfImageCache *cache);

/* The widgets that names give, among those that have one of the `joined` slices. A document with
 * no widgets is to stay without. */
GPtrArray *
nf_state_group_joined (const NfState *state, const GPtrArray *joined, NfImageCache *cache);

/* An NfStateMap for such `widgets`: each fills the empty parts of the widget that has its base
 * slice, or else is added. */
NfState *nf_state_take_in (const NfState *state, gpointer widgets);
