#include "app/inspector/options-panel.h"

#include <glib/gi18n.h>

#include "app/controls/accessible.h"
#include "app/controls/drop-down.h"
#include "app/controls/spin.h"
#include "doc/base/error.h"
#include "doc/editing/edit.h"

static const char *const fills[] = {
  [NF_INHERIT] = N_ ("Automatic"), [NF_STRETCH] = N_ ("Stretch"), [NF_TILE] = N_ ("Tile"),
  [NF_ROUND] = N_ ("Whole tiles"), [NF_MIRROR] = N_ ("Mirror"),   NULL
};
static const char *const across[] = {
  [NF_START] = N_ ("Left"), [NF_CENTER] = N_ ("Centre"), [NF_END] = N_ ("Right"), NULL
};
static const char *const down[] = {
  [NF_START] = N_ ("Top"), [NF_CENTER] = N_ ("Centre"), [NF_END] = N_ ("Bottom"), NULL
};
/* Translators: how art looks when it is enlarged. */
static const char *const filters[] = { [NF_NEAREST] = N_ ("Crisp"),
                                       [NF_LINEAR] = N_ ("Smooth"),
                                       [NF_LINEAR_CENTER] = N_ ("Smooth centre"),
                                       NULL };
static const char *const undersizes[] = {
  [NF_CROP] = N_ ("Crop borders"), [NF_SHRINK] = N_ ("Shrink borders"), NULL
};
static const char *const pieces[] = {
  [NF_TOP_LEFT] = N_ ("Top left"),
  [NF_TOP] = N_ ("Top"),
  [NF_TOP_RIGHT] = N_ ("Top right"),
  [NF_LEFT] = N_ ("Left"),
  [NF_MIDDLE] = N_ ("Centre"),
  [NF_RIGHT] = N_ ("Right"),
  [NF_BOTTOM_LEFT] = N_ ("Bottom left"),
  [NF_BOTTOM] = N_ ("Bottom"),
  [NF_BOTTOM_RIGHT] = N_ ("Bottom right"),
};

static const struct
{
  const char *heading; /* starts a group */
  const char *title, *label;
  gsize offset;
  const char *const *choices;
  int first; /* the value of the first choice in the drop-down */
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

/* Translators: how large the art was drawn, compared with how it is to be shown. */
static const char *const densities[] = { N_ ("Its own size"), N_ ("Twice the size"),
                                         N_ ("3 times the size"), N_ ("4 times the size"), NULL };

static const struct
{
  const char *title, *label;
  gsize offset;
} sides[] = {
  { N_ ("Left"), N_ ("Left outset"), offsetof (NfSlice, outset.left) },
  { N_ ("Right"), N_ ("Right outset"), offsetof (NfSlice, outset.right) },
  { N_ ("Top"), N_ ("Top outset"), offsetof (NfSlice, outset.top) },
  { N_ ("Bottom"), N_ ("Bottom outset"), offsetof (NfSlice, outset.bottom) },
};

struct _NfOptionsPanel
{
  NfPanel parent_instance;

  GtkDropDown *drop_downs[G_N_ELEMENTS (options)];
  GtkCheckButton *shown[NF_PIECE_COUNT];
  GtkDropDown *density;
  GtkSpinButton *outsets[G_N_ELEMENTS (sides)];
};

G_DEFINE_FINAL_TYPE (NfOptionsPanel, nf_options_panel, NF_TYPE_PANEL)

static guint
get_choice (const NfSlice *settings, gsize option)
{
  return MAX (G_STRUCT_MEMBER (int, settings, options[option].offset) - options[option].first, 0);
}

/* Showing the current slice's values must not edit the other selected slices. */
static void
on_option_chosen (NfOptionsPanel *self, GParamSpec *pspec, GtkDropDown *drop_down)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const guint choice = gtk_drop_down_get_selected (drop_down);

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (self->drop_downs[i] == drop_down && choice != get_choice (&current.settings, i))
      nf_edit_set_option (nf_panel_get_document (self), options[i].offset,
                          options[i].first + (int) choice);
}

static void
on_piece_toggled (NfOptionsPanel *self, GtkCheckButton *button)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const gboolean hidden = !gtk_check_button_get_active (button);

  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    if (self->shown[piece] == button && hidden != ((current.settings.hide & NF_HIDE (piece)) != 0))
      nf_edit_set_hidden (nf_panel_get_document (self), piece, hidden);
}

/* The nearest choice. */
static guint
get_density (const NfSlice *settings)
{
  return MIN ((guint) MAX (1 / nf_slice_scale (settings) + 0.5f, 1), G_N_ELEMENTS (densities) - 1) -
         1;
}

static void
on_density_chosen (NfOptionsPanel *self)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);
  const guint choice = gtk_drop_down_get_selected (self->density);

  if (choice != get_density (&current.settings))
    nf_edit_set_scale (nf_panel_get_document (self), 1 / (float) (choice + 1));
}

static void
on_outset_changed (NfOptionsPanel *self, GtkSpinButton *spin)
{
  g_auto (NfResolved) current = nf_panel_resolve_current (self);

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (self->outsets[i] == spin &&
        !nf_spin_holds (spin, G_STRUCT_MEMBER (int, &current.settings, sides[i].offset)))
      nf_edit_set_option (nf_panel_get_document (self), sides[i].offset,
                          gtk_spin_button_get_value_as_int (spin));
}

static void
nf_options_panel_update (NfPanel *panel, const NfResolved *current, guint changes)
{
  NfOptionsPanel *self = NF_OPTIONS_PANEL (panel);

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    gtk_drop_down_set_selected (self->drop_downs[i], get_choice (&current->settings, i));
  for (NfPiece piece = 0; piece < NF_PIECE_COUNT; piece++)
    gtk_check_button_set_active (self->shown[piece], !(current->settings.hide & NF_HIDE (piece)));
  gtk_drop_down_set_selected (self->density, get_density (&current->settings));
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    nf_spin_update (self->outsets[i], G_STRUCT_MEMBER (int, &current->settings, sides[i].offset));
}

static void
add_row (GtkGrid *grid, int row, const char *title, GtkWidget *control)
{
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                 "max-width-chars", 8, "hexpand", TRUE, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (grid, control, 1, row, 1, 1);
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

static void
add_heading (GtkGrid *grid, int row, const char *heading, const char *tooltip)
{
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", heading, "tooltip-text", tooltip,
                                 "xalign", 0.0, "margin-top", 6, "css-classes",
                                 (const char *[]){ "caption-heading", "dim-label", NULL }, NULL),
                   0, row, 2, 1);
}

static GtkDropDown *
create_drop_down (NfOptionsPanel *self,
                  const char *const *choices,
                  const char *label,
                  GCallback on_chosen)
{
  GtkDropDown *drop_down = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));

  nf_drop_down_fill (drop_down, choices);
  nf_drop_down_allow_shrinking (drop_down);
  nf_accessible_set_label (drop_down, label);
  g_signal_connect_object (drop_down, "notify::selected", on_chosen, self, G_CONNECT_SWAPPED);
  return drop_down;
}

static void
nf_options_panel_setup (NfPanel *panel)
{
  NfOptionsPanel *self = NF_OPTIONS_PANEL (panel);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, NULL);
  int row = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    {
      if (options[i].heading != NULL)
        add_heading (grid, row++, _ (options[i].heading), NULL);
      self->drop_downs[i] = create_drop_down (self, options[i].choices + options[i].first,
                                              _ (options[i].label), G_CALLBACK (on_option_chosen));
      add_row (grid, row++, _ (options[i].title), GTK_WIDGET (self->drop_downs[i]));
    }
  self->density =
    create_drop_down (self, densities, _ ("Art drawn at"), G_CALLBACK (on_density_chosen));
  add_row (grid, row++, _ ("Art drawn at"), GTK_WIDGET (self->density));
  add_row (grid, row++, _ ("Pieces shown"), create_pieces (self));
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Icon, never sliced"),
                                 "action-name", "win.plain", NULL),
                   0, row++, 2, 1);
  add_heading (grid, row++, _ ("Outset"),
               _ ("How far a shadow or glow hangs outside the layout box"));
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      self->outsets[i] =
        nf_spin_new (nf_panel_get_document (self), _ (sides[i].label), -NF_MAX_SIDE, NF_MAX_SIDE);
      gtk_spin_button_set_value (self->outsets[i], 0);
      g_signal_connect_object (self->outsets[i], "value-changed", G_CALLBACK (on_outset_changed),
                               self, G_CONNECT_SWAPPED);
      add_row (grid, row++, _ (sides[i].title), GTK_WIDGET (self->outsets[i]));
    }
  gtk_widget_set_parent (GTK_WIDGET (grid), GTK_WIDGET (self));
}

static void
nf_options_panel_class_init (NfOptionsPanelClass *klass)
{
  NF_PANEL_CLASS (klass)->setup = nf_options_panel_setup;
  NF_PANEL_CLASS (klass)->update = nf_options_panel_update;
}

static void
nf_options_panel_init (NfOptionsPanel *self)
{
}
