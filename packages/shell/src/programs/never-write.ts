/** Programs that change no file's content, whatever their arguments. */
const NEVER_WRITE = `
  : [ ack ag apropos arch b2sum b3sum basenc bat batcat bc cal cksum clear cmp col colordiff colrm column comm cut date
  delta df diff diff3 difft dig dir du dust egrep exa expand expr eza factor false fgrep file findmnt fmt fold free
  getconf getent grep groups hd hexdump host hostname id jq join kill last ldd less locale locate logname look lsblk
  lscpu lsd lsof man md5 md5sum more netstat nl nm nproc nslookup numfmt objdump od paste pbcopy pbpaste pgrep pidof
  ping pkill killall pr printenv ps pstree readelf readlink realpath rev seq sha1sum sha224sum sha256sum sha384sum
  sha512sum shasum size sleep ss stat strings sum sw_vers sync tac test tokei top tput tr true tsort tty uname unexpand
  uptime users vdir vmstat w wc whatis whereis which who whoami yes zcat zgrep zdiff zless bzcat bzgrep xzcat xzgrep
  zstdcat zipinfo envsubst uuidgen lsattr getfacl namei pathchk
  chmod chown chgrp chattr chflags setfacl xattr`;

export function neverWrites(name: string): boolean {
  return /^\S+$/.test(name) && [" ", "\n"].some((end) => `${NEVER_WRITE} `.includes(` ${name}${end}`));
}
