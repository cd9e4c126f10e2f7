/* The named things in a libGDX skin: colours, drawables and styles. */

#pragma once

#include "doc/base/json.h"

typedef struct NfGdxResource NfGdxResource;

struct NfGdxResource
{
  const char *type; /* the short name of its class */
  const char *name;
  const cJSON *fields;
  const NfGdxResource *parent; /* where it gets any other fields from, or NULL */
  gboolean is_alias;           /* it has a parent, and nothing of its own */
};

typedef struct
{
  GPtrArray *all; /* of NfGdxResource, in the order of the file */
  GHashTable *by_key;
} NfGdxResources;

/* `root` must outlive them. */
NfGdxResources *nf_gdx_resources_new (const cJSON *root);
void nf_gdx_resources_free (NfGdxResources *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfGdxResources, nf_gdx_resources_free)

/* The last resource of this class and name, or NULL. `name` may be NULL. */
const NfGdxResource *
nf_gdx_resources_find (const NfGdxResources *self, const char *type, const char *name);

/* A field of its own, or else an inherited one; or NULL. */
const cJSON *nf_gdx_resource_get (const NfGdxResource *self, const char *key);

/* The name of the region that a drawable shows, or NULL. `is_tinted` is set, and never cleared. */
const char *nf_gdx_resources_find_region (const NfGdxResources *self,
                                          const cJSON *drawable,
                                          gboolean *is_tinted);

/* Reads a colour, or the name of one. */
gboolean
nf_gdx_resources_find_color (const NfGdxResources *self, const cJSON *value, NfColor *color);
