#include "app/state/slice-model.h"

struct _NfSliceModel
{
  GObject parent_instance;

  NfDocument *document;
  NfChecker *checker;
  GArray *rows; /* of NfOutlineRow, for the slices that pass the filter */
  gboolean is_flat;
  char *needle;
  gboolean flagged_only;
};

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NfSliceModel,
                               nf_slice_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static NfOutlineRow
row_at (const GArray *rows, guint position)
{
  return position < rows->len ? g_array_index (rows, NfOutlineRow, position) : (NfOutlineRow){ 0 };
}

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return NF_SLICE_MODEL (model)->rows->len;
}

/* Items are made on demand, so 20,000 slices cost only the visible rows. */
static gpointer
get_item (GListModel *model, guint position)
{
  const NfOutlineRow row = row_at (NF_SLICE_MODEL (model)->rows, position);
  GObject *item = row.id != 0 ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;

  if (item != NULL)
    g_object_set_data_full (item, "row", g_memdup2 (&row, sizeof row), g_free);
  return item;
}

NfOutlineRow
nf_slice_item_get_row (gpointer item)
{
  return item != NULL ? *(const NfOutlineRow *) g_object_get_data (item, "row")
                      : (NfOutlineRow){ 0 };
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  NfSliceModel *self = NF_SLICE_MODEL (model);
  const NfOutlineRow row = row_at (self->rows, position);

  return row.kind != NF_ROW_HEADING &&
         nf_selection_contains (nf_document_get_selection (self->document), row.id);
}

/* Slices that the filter hides leave the selection, so that no edit reaches what cannot be seen. */
static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  NfSliceModel *self = NF_SLICE_MODEL (model);
  const guint current = nf_document_get_selection (self->document)->current;
  g_autoptr (NfSelection) selection = nf_selection_new (0);

  /* A heading stands for its rows, unless it only lies within a range. */
  const gboolean is_one = gtk_bitset_get_size (selected) == 1;
  gboolean takes_parts = FALSE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const NfOutlineRow row = row_at (self->rows, i);
      const gboolean is_wanted =
        gtk_bitset_contains (mask, i) ? gtk_bitset_contains (selected, i) : is_selected (model, i);

      if (row.kind != NF_ROW_PART)
        takes_parts = row.kind == NF_ROW_HEADING && is_wanted && is_one;
      if (row.kind != NF_ROW_HEADING && (is_wanted || takes_parts))
        nf_selection_add (selection, row.id);
    }
  if (nf_selection_contains (selection, current))
    selection->current = current;
  if (selection->current != 0)
    nf_document_set_selection (self->document, selection);
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

static char *
fold (const char *text)
{
  g_autofree char *normal = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);

  return g_utf8_casefold (normal, -1);
}

/* A flagged slice that has just been fixed stays listed for as long as it is selected. */
static gboolean
passes (gpointer data, const NfSliceEntry *slice)
{
  NfSliceModel *self = data;
  g_autofree char *name = self->needle != NULL ? fold (slice->name) : NULL;

  if (self->flagged_only && nf_checker_get_flag (self->checker, slice->id) == NF_FLAG_NONE &&
      !nf_selection_contains (nf_document_get_selection (self->document), slice->id))
    return FALSE;
  return name == NULL || strstr (name, self->needle) != NULL;
}

static gboolean
is_same_row (NfOutlineRow a, NfOutlineRow b)
{
  return a.kind == b.kind && a.id == b.id;
}

/* Only the range that differs is reported, which keeps the list's scroll position and focus. */
static void
refilter (NfSliceModel *self)
{
  g_autoptr (GArray) old = self->rows;
  GArray *new =
    nf_outline_new (nf_document_get_project (self->document)->state, !self->is_flat, passes, self);
  guint head = 0;
  guint tail = 0;

  while (head < MIN (old->len, new->len) && is_same_row (row_at (old, head), row_at (new, head)))
    head++;
  while (head + tail < MIN (old->len, new->len) &&
         is_same_row (row_at (old, old->len - 1 - tail), row_at (new, new->len - 1 - tail)))
    tail++;

  self->rows = new;
  if (head + tail < MAX (old->len, new->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, old->len - head - tail,
                                new->len - head - tail);
}

static void
on_document_changed (NfSliceModel *self, guint changes)
{
  if (changes & (NF_CHANGE_LIST | NF_CHANGE_WIDGETS))
    refilter (self);
  if ((changes & NF_CHANGE_SELECTION) && self->rows->len > 0)
    gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), 0, self->rows->len);
}

static void
on_checker_updated (NfSliceModel *self)
{
  if (self->flagged_only)
    refilter (self);
}

NfSliceModel *
nf_slice_model_new (NfDocument *document, NfChecker *checker)
{
  NfSliceModel *self = g_object_new (NF_TYPE_SLICE_MODEL, NULL);

  self->document = g_object_ref (document);
  self->checker = g_object_ref (checker);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (checker, "updated", G_CALLBACK (on_checker_updated), self,
                           G_CONNECT_SWAPPED);
  refilter (self);
  return self;
}

void
nf_slice_model_set_filter (NfSliceModel *self, const char *text, gboolean flagged_only)
{
  g_free (self->needle);
  self->needle = *text != '\0' ? fold (text) : NULL;
  self->flagged_only = flagged_only;
  refilter (self);
}

void
nf_slice_model_set_flat (NfSliceModel *self, gboolean is_flat)
{
  self->is_flat = is_flat;
  refilter (self);
}

int
nf_slice_model_find_current (NfSliceModel *self)
{
  const guint current = nf_document_get_selection (self->document)->current;
  int position = (int) self->rows->len - 1;

  while (position >= 0 && row_at (self->rows, position).id != current)
    position--;
  return position;
}

void
nf_slice_model_step (NfSliceModel *self, int distance)
{
  const int direction = distance < 0 ? -1 : 1;
  int position = MAX (nf_slice_model_find_current (self) + distance, 0);

  if (row_at (self->rows, position).kind == NF_ROW_HEADING)
    position += position > 0 ? direction : 1;
  if (position < (int) self->rows->len)
    nf_document_select (self->document, row_at (self->rows, position).id);
}

/* Rows are of about one height. */
static gboolean
is_above_middle (NfSliceModel *self, GtkWidget *list, int position)
{
  GtkAdjustment *view = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  return gtk_adjustment_get_upper (view) * position / self->rows->len <
         gtk_adjustment_get_value (view) + gtk_adjustment_get_page_size (view) / 2;
}

/* On the way up, the heading over the slice comes into view too. */
void
nf_slice_model_reveal_current (NfSliceModel *self, GtkWidget *list)
{
  int position = nf_slice_model_find_current (self);

  if (position > 0 && row_at (self->rows, position - 1).kind == NF_ROW_HEADING &&
      is_above_middle (self, list, position))
    position--;
  if (position >= 0 && gtk_widget_get_height (list) > 0)
    gtk_widget_activate_action (list, "list.scroll-to-item", "u", position);
}

static void
nf_slice_model_finalize (GObject *object)
{
  NfSliceModel *self = NF_SLICE_MODEL (object);

  g_object_unref (self->checker);
  g_object_unref (self->document);
  g_array_unref (self->rows);
  g_free (self->needle);

  G_OBJECT_CLASS (nf_slice_model_parent_class)->finalize (object);
}

static void
nf_slice_model_class_init (NfSliceModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_slice_model_finalize;
}

static void
nf_slice_model_init (NfSliceModel *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (NfOutlineRow));
}
