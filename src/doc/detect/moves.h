/* Tells sprites that have moved in a plain sheet from sprites that have been repainted. */

#pragma once

#include "doc/model/image-cache.h"
#include "doc/model/slice-entry.h"

/* Each does what the ones before it do. */
typedef enum
{
  NF_SCAN_LOOK,    /* finds the whereabouts of the pixels that have fingerprints */
  NF_SCAN_REFRESH, /* takes new fingerprints of those that were repainted */
  NF_SCAN_RECORD,  /* and of those that have none */
} NfScan;

/* A copy of `slices` in which only fingerprints differ. It reads the sheets that it needs. */
GPtrArray *nf_scan_sheets (const GPtrArray *slices, NfImageCache *cache, NfScan scan);
