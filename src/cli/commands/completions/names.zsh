    # Names in the keyring.
    local -a given=(${${words[2,CURRENT-1]}:#-*})
    if compset -P '(|--*=)@' || [[ $PREFIX != -* && "$given" == key\ (export|rename|retire|remove) ]]; then
        local -a names=(${(f)"$(_call_program keys ${words[1]} key list --names 2>/dev/null)"})
        _describe -t keys 'key in the keyring' names
        return
    fi

