    # Names in the keyring. Bash splits words at '@', so this reads the line itself.
    local typed=${COMP_LINE:0:COMP_POINT}
    local word=${typed##*[[:space:]=]}
    local takes_name=' key +(export|rename|retire|remove) +(--(private|force) +)?([a-z0-9][^ ]*)?$'
    if [[ $word == @* ]]; then
        COMPREPLY=($(compgen -P @ -W "$("$1" key list --names 2>/dev/null)" -- "${word#@}"))
        return 0
    elif [[ $typed =~ $takes_name ]]; then
        COMPREPLY=($(compgen -W "$("$1" key list --names 2>/dev/null)" -- "$word"))
        return 0
    fi

