/* A .meta file for each image. In one that exists, ids and all that is not ours stay as they are.
 */

#pragma once

#include "doc/formats/interface/writer.h"

/* A canvas has this many pixels to the unit, so a sprite with half as many is shown doubled. */
#define NF_UNITY_PIXELS_PER_UNIT 100.0

enum
{
  NF_UNITY_NO_SPRITE,
  NF_UNITY_SINGLE_SPRITE,
  NF_UNITY_MULTIPLE_SPRITES,
};

/* Any other value of `spriteMode`, such as that for a polygon, is one sprite too. */
static inline gboolean
nf_unity_is_single (double mode)
{
  return mode != NF_UNITY_NO_SPRITE && mode != NF_UNITY_MULTIPLE_SPRITES;
}

#define NF_UNITY_META_SUFFIX ".meta"

/* Whether the image at `path` lies below `folder`, where Unity will see it. */
gboolean nf_unity_reaches (const char *folder, const char *path);

gboolean nf_unity_write (NfExport *export, GError **error);
