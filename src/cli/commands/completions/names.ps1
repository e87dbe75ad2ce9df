
    # Schemes, and names in the keyring. PowerShell passes '@NAME' on only in quotes.
    $given = @($commandAst.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursorPosition } | ForEach-Object { "$_" })
    $word = $wordToComplete.Trim("'", '"')
    $values = if ($given[-1] -eq '--scheme') {
        '%SCHEMES%' -split ' '
    } elseif ($word -like '@*' -or ($word -eq '' -and $given[-1] -in '-k', '--key', '-p', '--public', '-r', '--recipient', '--from', '--sign', '--add', '--remove')) {
        & $given[0] key list --names 2>$null | ForEach-Object { "@$_" }
    } elseif ($word -notlike '-*' -and "$given" -match ' key (export|rename|retire|remove)( --\w+)?$') {
        & $given[0] key list --names 2>$null
    }
    if ($values) {
        return $values | Where-Object { $_ -like "$word*" } | ForEach-Object {
            $text = if ($_ -like '@*') { "'$_'" } else { $_ }
            [CompletionResult]::new($text, $_, [CompletionResultType]::ParameterValue, $_)
        }
    }
