/* The document's slices and selection, as GTK's list widgets want them. */

#pragma once

#include <gtk/gtk.h>

#include "doc/editing/checker.h"
#include "doc/editing/outline.h"

#define NF_TYPE_SLICE_MODEL (nf_slice_model_get_type ())
G_DECLARE_FINAL_TYPE (NfSliceModel, nf_slice_model, NF, SLICE_MODEL, GObject)

NfSliceModel *nf_slice_model_new (NfDocument *document, NfChecker *checker);

/* Shows only slices whose name has `text` in any letter case, and if asked only flagged ones. */
void nf_slice_model_set_filter (NfSliceModel *self, const char *text, gboolean flagged_only);

/* Leaves out the widgets' headings, for a grid. */
void nf_slice_model_set_flat (NfSliceModel *self, gboolean is_flat);

/* Selects the slice before or after the current one, or for 0 the nearest that is shown. */
void nf_slice_model_step (NfSliceModel *self, int distance);

/* The current slice's position, or -1 where the filter hides it. */
int nf_slice_model_find_current (NfSliceModel *self);

/* Scrolls a list or grid of this model to the current slice. */
void nf_slice_model_reveal_current (NfSliceModel *self, GtkWidget *list);

/* What an item of the model stands for. */
NfOutlineRow nf_slice_item_get_row (gpointer item);
