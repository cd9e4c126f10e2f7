/* A widget as a document holds it. It names its slices by id, so it follows a rename by itself.
 *
 * Snapshots share widgets, so one never changes after it has joined a state. To edit, copy it. */

#pragma once

#include "doc/model/slice-entry.h"

/* A set of parts, as nf_widget_parts gives. */
typedef guint NfPartSet;

#define NF_PART(name) (1U << NF_PART_##name)
#define NF_STATE_PARTS \
  (NF_PART (HOVER) | NF_PART (PRESSED) | NF_PART (SELECTED) | NF_PART (DISABLED) | NF_PART (FOCUS))

/* Goes through the parts in a set, in order. */
#define NF_FOR_PARTS(part, set)                                 \
  for (NfWidgetPart part = 0; (part) < NF_PART_COUNT; (part)++) \
    if ((set) &1U << (part))

typedef struct
{
  GRefString *name;
  NfWidgetKind kind;
  gboolean vertical;
  guint parts[NF_PART_COUNT]; /* the ids of slices; 0 where it has none */
  NfColor text[NF_PART_COUNT];
  NfPartSet has_text; /* the other parts get whichever of black and white reads better */
  gboolean separate;  /* its states do not share their guides */
  gboolean inferred;  /* it came from names or from another tool's file, and nobody has edited it */
  GRefString *unknown; /* JSON of the keys that this version does not know, or NULL */
} NfWidgetEntry;

/* As a document spells them; each list ends with NULL. */
extern const char *const nf_widget_kind_keywords[];
extern const char *const nf_widget_part_keywords[];

NfWidgetEntry *nf_widget_entry_new (const char *name, NfWidgetKind kind);
NfWidgetEntry *nf_widget_entry_copy (const NfWidgetEntry *self);
NfWidgetEntry *nf_widget_entry_ref (const NfWidgetEntry *self);
void nf_widget_entry_unref (NfWidgetEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfWidgetEntry, nf_widget_entry_unref)

void nf_widget_entry_set_name (NfWidgetEntry *self, const char *name);

/* The parts that it has, and those of them that show the slice `id`. */
NfPartSet nf_widget_entry_get_parts (const NfWidgetEntry *self);
NfPartSet nf_widget_entry_find_slice (const NfWidgetEntry *self, guint id);

/* Fails where a required part is missing. The error names the widget. */
gboolean nf_widget_entry_validate (const NfWidgetEntry *self, GError **error);

/* Puts the widget's name before the message in `error`, and returns FALSE. */
gboolean nf_fail_in_widget (GError **error, const char *name);

/* The part that a kind's states stand in for: normal, knob or off; of a bar, the track. */
NfWidgetPart nf_widget_kind_get_base (NfWidgetKind kind);

/* That part, and the others that are drawn in its place. */
NfPartSet nf_widget_kind_get_states (NfWidgetKind kind);

/* Arrays that own their widgets. A copy shares them. */
GPtrArray *nf_widgets_new (void);
GPtrArray *nf_widgets_copy (const GPtrArray *widgets);
gboolean nf_widgets_equal (const GPtrArray *a, const GPtrArray *b);

/* Swaps the widget at `index` for a copy that may be changed, and returns that. */
NfWidgetEntry *nf_widgets_unshare (GPtrArray *widgets, guint index);

/* The index of a widget, or -1. */
int nf_widgets_find_name (const GPtrArray *widgets, const char *name);

/* The first widget of `kind`, or NULL. */
const NfWidgetEntry *nf_widgets_find_kind (const GPtrArray *widgets, NfWidgetKind kind);

void nf_widgets_make_names_unique (GPtrArray *widgets);

/* A copy without the parts that `slices` lacks. A widget goes with its last part, and an inferred
 * one with any that it needs. */
GPtrArray *nf_widgets_prune (const GPtrArray *widgets, const GPtrArray *slices);

/* A table from the id of each slice that is a part of any, to the first widget that has it. */
GHashTable *nf_widgets_list_slices (const GPtrArray *widgets);
