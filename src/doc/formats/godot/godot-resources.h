/* What the references in a Godot resource or scene lead to. */

#pragma once

#include "doc/formats/godot/tres.h"
#include "doc/formats/interface/reader.h"

typedef struct NfResources NfResources;

/* Parses `text`, which is that of the file at `path` and must outlive the result. */
NfResources *
nf_resources_new (NfImport *import, const char *path, const char *text, GError **error);
void nf_resources_free (NfResources *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfResources, nf_resources_free)

/* The first section; the rest follow it. */
const NfSpanNode *nf_resources_sections (const NfResources *self);

/* The `resource` section, or NULL. */
const NfSpanNode *nf_resources_get_main (const NfResources *self);

/* The section that a property's `SubResource(…)` or `ExtResource(…)` means, or NULL. */
const NfSpanNode *nf_resources_follow (const NfResources *self, const NfSpanNode *property);

/* Whether `section` defines a resource or a node of this type. */
gboolean nf_resources_is (const NfResources *self, const NfSpanNode *section, const char *type);

/* The file that the value of `node` names, such as the path of an `ext_resource`. */
char *nf_resources_locate (NfResources *self, const NfSpanNode *node, GError **error);

/* The file or the type of the first texture that was of a kind that does not open, or NULL. */
const char *nf_resources_get_unread (const NfResources *self);

/* Part of an image. With no source, it is a texture that does not open. */
typedef struct
{
  NfImageSource *source;
  NfRect rect;
  gboolean is_whole;
  NfFilter filter;
  const NfSpanNode *canvas; /* the CanvasTexture that gives the filter, if it is in this file */
} NfTexture;

/* The texture that `property` refers to, through any AtlasTexture or CanvasTexture. It belongs to
 * `self`. */
const NfTexture *
nf_resources_texture (NfResources *self, const NfSpanNode *property, GError **error);

/* Narrows `texture` to the `Rect2` under `key` in `section`, if that has one that is not empty.
 * `name` is for notes. */
gboolean nf_resources_crop (const NfResources *self,
                            const NfSpanNode *section,
                            const char *key,
                            const char *name,
                            NfTexture *texture,
                            GError **error);
