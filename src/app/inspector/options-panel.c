#include "config.h"

#include "app/inspector/options-panel.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/drop-down.h"
#include "doc/editing/edit.h"

/* Each list follows its enum. */
static const char *const fills[] = { N_ ("Automatic"),   N_ ("Stretch"), N_ ("Tile"),
                                     N_ ("Whole tiles"), N_ ("Mirror"),  NULL };
static const char *const across[] = { N_ ("Left"), N_ ("Centre"), N_ ("Right"), NULL };
static const char *const down[] = { N_ ("Top"), N_ ("Centre"), N_ ("Bottom"), NULL };
/* Translators: how art looks when it is enlarged. */
static const char *const filters[] = { N_ ("Crisp"), N_ ("Smooth"), N_ ("Smooth centre"), NULL };
static const char *const undersizes[] = { N_ ("Crop borders"), N_ ("Shrink borders"), NULL };
static const char *const pieces[] = {
  N_ ("Top left"), N_ ("Top"),         N_ ("Top right"), N_ ("Left"),         N_ ("Centre"),
  N_ ("Right"),    N_ ("Bottom left"), N_ ("Bottom"),    N_ ("Bottom right"),
};

static const struct
{
  const char *heading; /* starts a group */
  const char *title, *label;
  gsize offset;
  const char *const *choices;
  int first; /* the value of the first choice that is offered */
} options[] = {
  /* Translators: Across and Down are the horizontal and the vertical direction. */
  { N_ ("Fill"), N_ ("Across"), N_ ("Fill across"), offsetof (NfSlice, fill.x), fills, NF_STRETCH },
  { NULL, N_ ("Down"), N_ ("Fill down"), offsetof (NfSlice, fill.y), fills, NF_STRETCH },
  { NULL, N_ ("Top edge"), N_ ("Fill of the top edge"), offsetof (NfSlice, fill.top), fills },
  { NULL, N_ ("Bottom edge"), N_ ("Fill of the bottom edge"), offsetof (NfSlice, fill.bottom),
    fills },
  { NULL, N_ ("Left edge"), N_ ("Fill of the left edge"), offsetof (NfSlice, fill.left), fills },
  { NULL, N_ ("Right edge"), N_ ("Fill of the right edge"), offsetof (NfSlice, fill.right), fills },
  { N_ ("Tiles start from"), N_ ("Across"), N_ ("Where tiles start across"),
    offsetof (NfSlice, anchor.x), across },
  { NULL, N_ ("Down"), N_ ("Where tiles start down"), offsetof (NfSlice, anchor.y), down },
  { N_ ("Drawing"), N_ ("Filter"), N_ ("Filter"), offsetof (NfSlice, filter), filters },
  { NULL, N_ ("If too small"), N_ ("When drawn too small"), offsetof (NfSlice, undersize),
    undersizes },
};

struct _NfOptionsPanel
{
  GtkGrid parent_instance;

  NfWorkspace *workspace;
  GtkDropDown *drop_downs[G_N_ELEMENTS (options)];
  GtkCheckButton *shown[NF_PIECE_COUNT];
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (NfOptionsPanel, nf_options_panel, GTK_TYPE_GRID)

static void
on_option_chosen (NfOptionsPanel *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  for (gsize i = 0; !self->is_updating && i < G_N_ELEMENTS (options); i++)
    if (self->drop_downs[i] == drop_down)
      nf_edit_set_option (nf_workspace_get_document (self->workspace), options[i].offset,
                          options[i].first + (int) gtk_drop_down_get_selected (drop_down));
}

static void
on_piece_toggled (NfOptionsPanel *self, GtkCheckButton *button)
{
  for (NfPiece piece = 0; !self->is_updating && piece < NF_PIECE_COUNT; piece++)
    if (self->shown[piece] == button)
      nf_edit_set_hidden (nf_workspace_get_document (self->workspace), piece,
                          !gtk_check_button_get_active (button));
}

static void
on_changed (gpointer object, guint changes)
{
  NfOptionsPanel *self = object;
  g_auto (NfResolved) current =
    nf_document_resolve_current (nf_workspace_get_document (self->workspace));

  self->is_updating = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    gtk_drop_down_set_selected (
      self->drop_downs[i],
      MAX (G_STRUCT_MEMBER (int, &current.settings, options[i].offset) - options[i].first, 0));
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    gtk_check_button_set_active (self->shown[piece], !(current.settings.hide & NF_HIDE (piece)));
  self->is_updating = FALSE;
}

static void
add_row (NfOptionsPanel *self, int row, const char *title, GtkWidget *control)
{
  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                 "max-width-chars", 8, "hexpand", TRUE, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), control, 1, row, 1, 1);
}

static GtkWidget *
create_pieces (NfOptionsPanel *self)
{
  GtkWidget *grid = gtk_grid_new ();

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    {
      self->shown[piece] =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "tooltip-text", _ (pieces[piece]), NULL);
      nf_accessible_set_label (self->shown[piece], _ (pieces[piece]));
      g_signal_connect_object (self->shown[piece], "toggled", G_CALLBACK (on_piece_toggled), self,
                               G_CONNECT_SWAPPED);
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->shown[piece]), (int) piece % 3,
                       (int) piece / 3, 1, 1);
    }
  return grid;
}

void
nf_options_panel_attach (NfOptionsPanel *self, NfWorkspace *workspace)
{
  int row = 0;

  self->workspace = g_object_ref (workspace);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      if (options[i].heading != NULL)
        gtk_grid_attach (GTK_GRID (self),
                         g_object_new (GTK_TYPE_LABEL, "label", _ (options[i].heading), "xalign",
                                       0.0, "margin-top", 6, "css-classes",
                                       (const char *[]){ "caption-heading", "dim-label", NULL },
                                       NULL),
                         0, row++, 2, 1);
      self->drop_downs[i] = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
      nf_drop_down_fill (self->drop_downs[i], options[i].choices + options[i].first);
      nf_drop_down_allow_shrinking (self->drop_downs[i]);
      nf_accessible_set_label (self->drop_downs[i], _ (options[i].label));
      g_signal_connect_object (self->drop_downs[i], "notify::selected",
                               G_CALLBACK (on_option_chosen), self, G_CONNECT_SWAPPED);
      add_row (self, row++, _ (options[i].title), GTK_WIDGET (self->drop_downs[i]));
    }
  add_row (self, row, _ ("Pieces shown"), create_pieces (self));
  nf_accessible_name_parts (self);
  nf_workspace_follow (workspace, self, on_changed);
}

static void
nf_options_panel_finalize (GObject *object)
{
  g_clear_object (&NF_OPTIONS_PANEL (object)->workspace);

  G_OBJECT_CLASS (nf_options_panel_parent_class)->finalize (object);
}

static void
nf_options_panel_class_init (NfOptionsPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nf_options_panel_finalize;
}

static void
nf_options_panel_init (NfOptionsPanel *self)
{
  g_object_set (self, "column-spacing", 8, "row-spacing", 4, NULL);
}
