/* A style sheet for UI Toolkit, which skins its controls with the sprites. */

#pragma once

#include "doc/formats/interface/writer.h"

/* How a style sheet finds a slice in its image. */
typedef enum
{
  NF_UNITY_BY_SLICE_NAME,
  NF_UNITY_BY_FILE_NAME, /* the image's one sprite */
  NF_UNITY_AS_TEXTURE,
} NfUnityLookup;

/* `lookups` has one for each image. Sets the export's usage. */
void nf_unity_add_theme (NfExport *export, const NfUnityLookup *lookups);
