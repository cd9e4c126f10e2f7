#include "app/inspector/piece-menu.h"

#include <glib/gi18n.h>

#include "doc/editing/edit.h"

static const char *const pieces[] = {
  N_ ("Top left corner"),    N_ ("Top edge"),    N_ ("Top right corner"),
  N_ ("Left edge"),          N_ ("Centre"),      N_ ("Right edge"),
  N_ ("Bottom left corner"), N_ ("Bottom edge"), N_ ("Bottom right corner"),
};

/* These are indexed by their enums. */
static const char *const fills[] = {
  "", N_ ("Stretch"), N_ ("Tile"), N_ ("Whole Tiles"), N_ ("Mirror"), NULL
};
static const char *const anchors[][4] = {
  [NF_ACROSS] = { N_ ("Left"), N_ ("Centre"), N_ ("Right") },
  [NF_DOWN] = { N_ ("Top"), N_ ("Centre"), N_ ("Bottom") },
};
/* Translators: how art looks when it is enlarged. */
static const char *const filters[] = { N_ ("Crisp"), N_ ("Smooth"), N_ ("Smooth Centre Only"),
                                       NULL };
static const char *const undersizes[] = { N_ ("Crop the Borders"), N_ ("Shrink the Borders"),
                                          NULL };

typedef struct
{
  NfDocument *document;
  NfPiece piece;
  NfSlice settings;
  GActionMap *actions;
} Builder;

/* What one action sets: the fill of `slot` if `offset` is 0, or else that member of NfSlice. */
typedef struct
{
  NfDocument *document;
  NfFillSlot slot;
  gsize offset;
} Setting;

const char *
nf_piece_get_title (NfPiece piece)
{
  return _ (pieces[piece]);
}

const char *
nf_fill_get_title (NfFill fill)
{
  return _ (fills[fill]);
}

gboolean
nf_piece_grows (NfPiece piece, NfDirection direction)
{
  return (direction == NF_ACROSS ? piece % 3 : piece / 3) == 1;
}

static void
on_change_state (GSimpleAction *action, GVariant *value, const Setting *setting)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
    nf_edit_set_hidden (setting->document, setting->slot.piece, g_variant_get_boolean (value));
  else if (setting->offset == 0)
    nf_edit_set_piece_fill (setting->document, setting->slot, g_variant_get_int32 (value));
  else
    nf_edit_set_option (setting->document, setting->offset, g_variant_get_int32 (value));
}

static void
add_action (
  const Builder *self, const char *name, GVariant *state, NfDirection direction, gsize offset)
{
  const gboolean is_toggle = g_variant_is_of_type (state, G_VARIANT_TYPE_BOOLEAN);
  g_autoptr (GSimpleAction) action =
    g_simple_action_new_stateful (name, is_toggle ? NULL : G_VARIANT_TYPE_INT32, state);
  Setting *setting = g_new (Setting, 1);

  *setting = (Setting){ self->document, { self->piece, direction }, offset };
  g_object_set_data_full (G_OBJECT (action), "setting", setting, g_free);
  g_signal_connect (action, "change-state", G_CALLBACK (on_change_state), setting);
  g_action_map_add_action (self->actions, G_ACTION (action));
}

/* Radio items for a setting, with the action that they use. */
static GMenu *
create_choice (const Builder *self, NfDirection direction, gsize offset, const char *const *titles)
{
  g_autofree char *name = g_strdup_printf ("set-%d-%d", direction, (int) offset);
  const int value =
    offset == 0 ? (int) nf_fill_slot_get (&self->settings, (NfFillSlot){ self->piece, direction })
                : G_STRUCT_MEMBER (int, &self->settings, offset);
  GMenu *menu = g_menu_new ();

  add_action (self, name, g_variant_new_int32 (value), direction, offset);
  for (int i = offset == 0 ? NF_STRETCH : 0; titles[i] != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("piece.%s(%d)", name, i);

      g_menu_append (menu, _ (titles[i]), action);
    }
  return menu;
}

static void
append_fill (const Builder *self, GMenu *menu, NfDirection direction)
{
  /* Translators: Across and Down are the horizontal and the vertical direction. */
  const char *heading = direction == NF_ACROSS ? _ ("Across") : _ ("Down");
  const NfFill fill = nf_fill_slot_get (&self->settings, (NfFillSlot){ self->piece, direction });
  g_autoptr (GMenu) section = create_choice (self, direction, 0, fills);
  g_autoptr (GMenu) anchor = create_choice (self, direction,
                                            direction == NF_ACROSS ? offsetof (NfSlice, anchor.x)
                                                                   : offsetof (NfSlice, anchor.y),
                                            anchors[direction]);

  if (fill == NF_TILE || fill == NF_MIRROR)
    g_menu_append_submenu (section, _ ("Tiles Start From"), G_MENU_MODEL (anchor));
  g_menu_append_section (menu,
                         self->piece == NF_MIDDLE ? heading : nf_piece_get_title (self->piece),
                         G_MENU_MODEL (section));
}

static void
append_drawing (const Builder *self, GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_autoptr (GMenu) filter = create_choice (self, NF_ACROSS, offsetof (NfSlice, filter), filters);
  g_autoptr (GMenu) undersize =
    create_choice (self, NF_ACROSS, offsetof (NfSlice, undersize), undersizes);

  add_action (self, "hide",
              g_variant_new_boolean ((self->settings.hide & NF_HIDE (self->piece)) != 0), NF_ACROSS,
              0);
  g_menu_append (section, _ ("Hide This Piece"), "piece.hide");
  g_menu_append_submenu (section, _ ("When Enlarged"), G_MENU_MODEL (filter));
  if (self->piece != NF_MIDDLE)
    g_menu_append_submenu (section, _ ("When Too Small"), G_MENU_MODEL (undersize));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
}

GtkWidget *
nf_piece_menu_new (NfDocument *document, NfPiece piece)
{
  g_auto (NfResolved) current = nf_document_resolve_current (document);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  const Builder builder = { document, piece, current.settings, G_ACTION_MAP (actions) };
  GtkWidget *popover;

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    if (nf_piece_grows (piece, direction))
      append_fill (&builder, menu, direction);
  append_drawing (&builder, menu);
  popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (menu));
  gtk_widget_insert_action_group (popover, "piece", G_ACTION_GROUP (actions));
  return popover;
}
