/* The things on a screen, and the steps that laying them out is made of. Lengths are in source
 * pixels, so that one layout serves every scale. */

#pragma once

#include "doc/base/rect.h"
#include "doc/screen/lettering.h"
#include "doc/screen/roles.h"

typedef struct
{
  const NfWidgetArt *art; /* NULL for a bare text */
  NfRect rect;
  guint key;         /* the same in the next layout, so that its state lasts; 0 for a bare text */
  const char *label; /* what it says, or what the text beside it does; may be NULL */
  NfImage *text;     /* or NULL */
  NfColor color;     /* of a bare text */
  gboolean is_first_tab;
  gboolean is_fixed; /* a button that would lose its shape if it were stretched */
} NfItem;

typedef struct
{
  const NfRoles *roles;
  NfLettering lettering;
  int font_size;
  int line; /* the height of a line of text */
  int gap;
  GArray *items; /* of NfItem, from back to front */
} NfItems;

/* Starts with no items. */
void nf_items_init (NfItems *self, const NfRoles *roles, NfLettering lettering);
void nf_items_clear (NfItems *self);

static inline NfItem *
nf_items_at (const NfItems *self, guint index)
{
  return &g_array_index (self->items, NfItem, index);
}

/* These add an item at 0, 0 and its natural size, which lasts until the next is added. A widget
 * shows its `label` if its kind has room for one. A text wraps at `width`, unless that is 0. */
NfItem *nf_items_add_widget (NfItems *self, const NfWidgetArt *art, guint key, const char *label);
NfItem *nf_items_add_text (NfItems *self, const char *text, int width, NfColor color);

/* A new reference to what is written on a widget, or NULL. A bar with room shows its `value`. */
NfImage *nf_items_get_text (const NfItems *self, const NfItem *item, float value);

/* These work on the items from `first` on. The box includes what art hangs outside. */
void nf_items_move (NfItems *self, guint first, int dx, int dy);
NfRect nf_items_get_box (const NfItems *self, guint first);

/* The first item of the selected widget, or NULL. */
NfItem *nf_items_find_selected (const NfItems *self);

/* The part that gives a widget its size: a track, or the face at rest. */
const NfSlice *nf_widget_art_get_body (const NfWidgetArt *art);

/* The size of that part as it was drawn, less its outset. */
NfSize nf_widget_art_get_own_size (const NfWidgetArt *art);

/* Whether it has a track that is so translucent as to be hard to see. */
gboolean nf_item_has_faint_track (const NfItem *item);
