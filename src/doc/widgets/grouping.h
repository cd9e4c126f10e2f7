/* Makes widgets of the slices whose names leave no doubt. */

#pragma once

#include "doc/model/image-cache.h"
#include "doc/model/widget-entry.h"

/* New, inferred widgets, the plainest of each kind first. A lone panel or field is one only among
 * others, so that a few loose slices stay just that. */
GPtrArray *nf_group_by_names (const GPtrArray *slices, NfImageCache *cache);
