"""A real WordPress, from Debian's packages, in a folder of its own."""

import re
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.helpers import program, run
from tests.servers import mariadb

_CONFIG = """<?php
define('DB_NAME', 'site'); define('DB_USER', 'root'); define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:{socket}'); define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '{home}'); define('WP_SITEURL', '{home}');
define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('WP_DEBUG', true); define('WP_DEBUG_DISPLAY', false); define('WP_DEBUG_LOG', '{log}');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';
"""
_INSTALL = """
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('A site', 'owner', 'owner@example.invalid', false, '', 'secret');
update_option('show_avatars', 0);
"""
# No mail, and no request of any kind, leaves it.
_NO_CALLS = """<?php
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_http_request', fn() => new WP_Error('offline', 'offline'));
"""


@dataclass
class WordPress:
    folder: Path
    home: str
    log: Path

    def php(self, code, before=""):
        script = f"<?php {before} require 'wp-load.php'; {code}"
        return run(program("php"), typed=script, cwd=self.folder).stdout


@contextmanager
def wordpress(scratch):
    php, client = program("php"), program("mariadb")
    program("wp-setup")  # which comes with Debian's WordPress
    folder, log, served = scratch / "site", scratch / "debug.log", scratch / "server.log"
    run("cp", "-rL", "/usr/share/wordpress", folder, status=None)  # some of its links lead nowhere
    (own := folder / "wp-content" / "mu-plugins").mkdir(exist_ok=True)
    (own / "no-calls.php").write_text(_NO_CALLS)
    command = [php, "-S", "127.0.0.1:0", "-t", folder]
    with (
        mariadb() as socket,
        served.open("w") as output,
        subprocess.Popen(command, stderr=output) as server,
    ):
        try:
            while not (found := re.search(r"http://127\.0\.0\.1:\d+", served.read_text())):
                assert server.poll() is None
                time.sleep(0.05)
            config = _CONFIG.format(socket=socket, home=found[0], log=log)
            (folder / "wp-config.php").write_text(config)
            run(client, "--no-defaults", f"--socket={socket}", typed="CREATE DATABASE site")
            site = WordPress(folder, found[0], log)
            site.php(_INSTALL, before="define('WP_INSTALLING', true);")
            yield site
        finally:
            server.terminate()
