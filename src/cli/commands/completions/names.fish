
# Names in the keyring, and schemes where they stand alone.
function __fish_pqtool_names
    set -l program (commandline -opc)[1]
    command $program key list --names 2>/dev/null
end
complete -c pqtool -n "string match -q -- '@*' (commandline -ct)" -f -a "@(__fish_pqtool_names)"
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps nike sign open reseal" -s k -l key -r -a "@(__fish_pqtool_names)"
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps nike verify" -s p -l public -r -a "@(__fish_pqtool_names)"
complete -c pqtool -n "__fish_pqtool_using_subcommand seal reseal" -s r -l recipient -r -a "@(__fish_pqtool_names)"
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export rename retire remove" -f -a "(__fish_pqtool_names)"
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -f -a "%SCHEMES%"
