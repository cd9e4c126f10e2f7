/* Deals boxes out to pages, and makes each page as small as it can. */

#pragma once

#include <gio/gio.h>

#include "doc/model/export-preset.h"
#include "doc/pack/skyline.h"

typedef struct
{
  NfSize size;
  GArray *boxes; /* of NfBox, placed */
} NfPageLayout;

/* The longest side that a page may have. */
int nf_arrange_limit (const NfPackOptions *options);

/* An array with an NfPageLayout for each page, in order of the lowest id on it. Each of `boxes`
 * must be within the limit. It fails only when cancelled. */
GArray *nf_arrange (const GArray *boxes,
                    const NfPackOptions *options,
                    GCancellable *cancellable,
                    GError **error);
