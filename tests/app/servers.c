#include "app/servers.h"

#include <signal.h>
#include <sys/prctl.h>

static void
die_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* Returns the line that the server prints once it is ready. */
static char *
start_server (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  GString *line = g_string_new (NULL);
  char next;
  int output;

  g_spawn_async_with_pipes (NULL, (char **) argv, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                              G_SPAWN_STDERR_TO_DEV_NULL,
                            die_with_parent, NULL, NULL, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  while (read (output, &next, 1) == 1 && next != '\n')
    g_string_append_c (line, next);
  g_assert_cmpuint (line->len, >, 0);
  return g_string_free (line, FALSE);
}

void
start_display (void)
{
  const int scale = g_strcmp0 (g_getenv ("GDK_SCALE"), "2") == 0 ? 2 : 1;
  g_autofree char *screen = g_strdup_printf ("%dx%dx24", 1400 * scale, 900 * scale);
  g_autofree char *number = start_server ((const char *const[]){
    "Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset", NULL });
  g_autofree char *display = g_strconcat (":", number, NULL);

  g_setenv ("DISPLAY", display, TRUE);
}

static GDBusConnection *
connect_to (const char *address)
{
  g_autoptr (GError) error = NULL;
  GDBusConnection *bus = g_dbus_connection_new_for_address_sync (
    address,
    G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
    NULL, NULL, &error);

  g_assert_no_error (error);
  return bus;
}

/* A session bus starts it on demand. */
GDBusConnection *
start_accessibility_bus (void)
{
  g_autofree char *session_address =
    start_server ((const char *const[]){ "dbus-daemon", "--session", "--print-address", NULL });
  g_autoptr (GDBusConnection) session = connect_to (session_address);
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
    g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                 "GetAddress", NULL, NULL, 0, -1, NULL, &error);
  const char *address;

  g_assert_no_error (error);
  g_variant_get (reply, "(&s)", &address);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", session_address, TRUE);
  g_setenv ("AT_SPI_BUS_ADDRESS", address, TRUE);
  return connect_to (address);
}

Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}
