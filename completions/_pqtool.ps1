
using namespace System.Management.Automation
using namespace System.Management.Automation.Language

Register-ArgumentCompleter -Native -CommandName 'pqtool' -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    # Schemes, and names in the keyring. PowerShell passes '@NAME' on only in quotes.
    $given = @($commandAst.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursorPosition } | ForEach-Object { "$_" })
    $word = $wordToComplete.Trim("'", '"')
    $values = if ($given[-1] -eq '--scheme') {
        'smaug-128 smaug-192 smaug-256 smaug-timer ntru-plus-768 ntru-plus-864 ntru-plus-1152 haetae-2 haetae-3 haetae-5 lightsaber saber firesaber csidh-512 ml-kem-512 ml-kem-768 ml-kem-1024 ml-dsa-44 ml-dsa-65 ml-dsa-87 x-wing smaug-192-x25519 ntru-plus-864-x25519 smaug-r1-128 smaug-r1-192 smaug-r1-256' -split ' '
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

    $commandElements = $commandAst.CommandElements
    $command = @(
        'pqtool'
        for ($i = 1; $i -lt $commandElements.Count; $i++) {
            $element = $commandElements[$i]
            if ($element -isnot [StringConstantExpressionAst] -or
                $element.StringConstantType -ne [StringConstantType]::BareWord -or
                $element.Value.StartsWith('-') -or
                $element.Value -eq $wordToComplete) {
                break
        }
        $element.Value
    }) -join ';'

    $completions = @(switch ($command) {
        'pqtool' {
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('-V', '-V ', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('--version', '--version', [CompletionResultType]::ParameterName, 'Print version')
            [CompletionResult]::new('keygen', 'keygen', [CompletionResultType]::ParameterValue, 'Make a key pair')
            [CompletionResult]::new('pubkey', 'pubkey', [CompletionResultType]::ParameterValue, 'Write the public key that belongs to a private key')
            [CompletionResult]::new('seal', 'seal', [CompletionResultType]::ParameterValue, 'Encrypt a file or a stream to public keys or a passphrase')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'Decrypt a sealed file')
            [CompletionResult]::new('reseal', 'reseal', [CompletionResultType]::ParameterValue, 'Seal files again, in place, to other keys')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Edit a sealed file, or make one')
            [CompletionResult]::new('sign', 'sign', [CompletionResultType]::ParameterValue, 'Sign files or a stream')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Check the signatures of files or a stream')
            [CompletionResult]::new('encaps', 'encaps', [CompletionResultType]::ParameterValue, 'Make a shared secret, and a ciphertext that conveys it')
            [CompletionResult]::new('decaps', 'decaps', [CompletionResultType]::ParameterValue, 'Recover the shared secret from a ciphertext')
            [CompletionResult]::new('nike', 'nike', [CompletionResultType]::ParameterValue, 'Derive a secret shared with a peer, with no message')
            [CompletionResult]::new('key', 'key', [CompletionResultType]::ParameterValue, 'Manage the keyring, whose keys are named as @NAME')
            [CompletionResult]::new('passwd', 'passwd', [CompletionResultType]::ParameterValue, 'Set, change or remove the passphrase of a private key')
            [CompletionResult]::new('inspect', 'inspect', [CompletionResultType]::ParameterValue, 'Say what a key, ciphertext, signature or sealed file is')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write a key in another form')
            [CompletionResult]::new('schemes', 'schemes', [CompletionResultType]::ParameterValue, 'List the schemes with their security categories, sizes and versions')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'Measure the speed of every scheme')
            [CompletionResult]::new('selftest', 'selftest', [CompletionResultType]::ParameterValue, 'Check known answers on every back end')
            [CompletionResult]::new('contest64', 'contest64', [CompletionResultType]::ParameterValue, 'Run a contest''s toy cipher, which protects nothing')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Write the completion script for a shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'pqtool;keygen' {
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The key''s scheme; ''pqtool schemes'' lists them')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the private key to this file, and the public key beside it')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the private key to this file, and the public key beside it')
            [CompletionResult]::new('--name', '--name', [CompletionResultType]::ParameterName, 'Keep the key in the keyring, as @NAME')
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'A note to keep with the key in the keyring')
            [CompletionResult]::new('--expires', '--expires', [CompletionResultType]::ParameterName, 'Stop sealing and signing with it at 00:00 UTC on YYYY-MM-DD')
            [CompletionResult]::new('--seed-file', '--seed-file', [CompletionResultType]::ParameterName, 'Derive the key from a secret file of 32 bytes or more')
            [CompletionResult]::new('--raw-seed-file', '--raw-seed-file', [CompletionResultType]::ParameterName, 'For test vectors: the scheme''s random draws, in hex. Never use one raw seed for two schemes: that can put one''s secret into the other''s public key')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Take the passphrase from this file instead of the terminal')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--protect', '--protect', [CompletionResultType]::ParameterName, 'Encrypt the private key with a passphrase')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Replace an existing key, which is then lost')
            [CompletionResult]::new('--insecure', '--insecure', [CompletionResultType]::ParameterName, 'Allow a scheme that is known to be broken')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;pubkey' {
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the public key to this file')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the public key to this file')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;seal' {
            [CompletionResult]::new('-r', '-r', [CompletionResultType]::ParameterName, 'A file or folder of public keys, @NAME or age1...; may be repeated')
            [CompletionResult]::new('--recipient', '--recipient', [CompletionResultType]::ParameterName, 'A file or folder of public keys, @NAME or age1...; may be repeated')
            [CompletionResult]::new('--sign', '--sign', [CompletionResultType]::ParameterName, 'Sign the data with this private key: a file or @NAME')
            [CompletionResult]::new('--sign-env', '--sign-env', [CompletionResultType]::ParameterName, 'Take that key''s text from this environment variable')
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'Sign this line of text as well')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Bind the signature to a purpose; open needs the same text')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the sealed file here')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the sealed file here')
            [CompletionResult]::new('--accept-status', '--accept-status', [CompletionResultType]::ParameterName, 'Keep the output of --exec, with a warning, if the program exits with N; may be repeated')
            [CompletionResult]::new('--exec', '--exec', [CompletionResultType]::ParameterName, 'Run the rest of the line, without a shell, and seal its output. If it fails, so does seal')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Take the passphrase from this file instead of the terminal')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--passphrase', '--passphrase', [CompletionResultType]::ParameterName, 'Seal with a passphrase instead')
            [CompletionResult]::new('--roster', '--roster', [CompletionResultType]::ParameterName, 'Record who can open the file, readable only by them')
            [CompletionResult]::new('-a', '-a', [CompletionResultType]::ParameterName, 'Write text instead of binary')
            [CompletionResult]::new('--armor', '--armor', [CompletionResultType]::ParameterName, 'Write text instead of binary')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;open' {
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take a private key''s text from this environment variable; may be repeated')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Take the passphrase from this file instead of the terminal')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Demand this signer: a file or folder of public keys, @NAME or SHA256:...; may be repeated')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'The context that was given to seal --sign')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the data to this file, with mode 0600')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the data to this file, with mode 0600')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--passphrase', '--passphrase', [CompletionResultType]::ParameterName, 'Open files that were sealed with a passphrase, and no others')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Also fail if the signer''s key is retired or expired')
            [CompletionResult]::new('--check', '--check', [CompletionResultType]::ParameterName, 'Check all of each file, and write no data')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print an array with an object for each file; needs --check or -o')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;reseal' {
            [CompletionResult]::new('-r', '-r', [CompletionResultType]::ParameterName, 'Replace the recipients with a file or folder of public keys, @NAME or age1...; may be repeated')
            [CompletionResult]::new('--recipient', '--recipient', [CompletionResultType]::ParameterName, 'Replace the recipients with a file or folder of public keys, @NAME or age1...; may be repeated')
            [CompletionResult]::new('--add', '--add', [CompletionResultType]::ParameterName, 'Add these keys to the roster''s; may be repeated')
            [CompletionResult]::new('--remove', '--remove', [CompletionResultType]::ParameterName, 'Take these keys, or this SHA256:... fingerprint, off the roster; may be repeated')
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take a private key''s text from this environment variable; may be repeated')
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Take the passphrase from this file instead of the terminal')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--roster', '--roster', [CompletionResultType]::ParameterName, 'Record who can open each file, readable only by them. A file that has a roster keeps one anyway')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Go on although no recipient is known to be free of typing mistakes')
            [CompletionResult]::new('--passphrase', '--passphrase', [CompletionResultType]::ParameterName, 'Open files that were sealed with a passphrase, and no others')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;edit' {
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take a private key''s text from this environment variable; may be repeated')
            [CompletionResult]::new('-r', '-r', [CompletionResultType]::ParameterName, 'A file or folder of public keys, @NAME or age1...; may be repeated [default: the roster]')
            [CompletionResult]::new('--recipient', '--recipient', [CompletionResultType]::ParameterName, 'A file or folder of public keys, @NAME or age1...; may be repeated [default: the roster]')
            [CompletionResult]::new('--from', '--from', [CompletionResultType]::ParameterName, 'Demand that this key signed the old text, as open does; may be repeated')
            [CompletionResult]::new('--sign', '--sign', [CompletionResultType]::ParameterName, 'Sign the data with this private key: a file or @NAME')
            [CompletionResult]::new('--sign-env', '--sign-env', [CompletionResultType]::ParameterName, 'Take that key''s text from this environment variable')
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'Sign this line of text as well')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'The context of the old signature and of the new one')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--roster', '--roster', [CompletionResultType]::ParameterName, 'Record who can open the file, readable only by them. A file that has a roster keeps one anyway')
            [CompletionResult]::new('-a', '-a', [CompletionResultType]::ParameterName, 'Write text instead of binary. An armored file stays so anyway')
            [CompletionResult]::new('--armor', '--armor', [CompletionResultType]::ParameterName, 'Write text instead of binary. An armored file stays so anyway')
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Drop the signature of a signed file')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;sign' {
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'The private key: a file or @NAME')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'The private key: a file or @NAME')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the private key''s text from this environment variable')
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'Add a line of up to 1,024 bytes to the stamp; implies --stamp')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Bind the signature to a purpose, in up to 255 bytes')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the signature, or the signed stream, to this file')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the signature, or the signed stream, to this file')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--stamp', '--stamp', [CompletionResultType]::ParameterName, 'Also sign the time and the file''s name')
            [CompletionResult]::new('--attach', '--attach', [CompletionResultType]::ParameterName, 'Write a signed stream: the stamp, the data and its signatures')
            [CompletionResult]::new('--each', '--each', [CompletionResultType]::ParameterName, 'Sign every IN, and write IN.sig beside it')
            [CompletionResult]::new('--deterministic', '--deterministic', [CompletionResultType]::ParameterName, 'Give the same signature for the same input and stamp')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Write the signature as bare bytes instead of PEM')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;verify' {
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'A file or folder of public keys, @NAME, or for a stamp SHA256:...; may be repeated')
            [CompletionResult]::new('--public', '--public', [CompletionResultType]::ParameterName, 'A file or folder of public keys, @NAME, or for a stamp SHA256:...; may be repeated')
            [CompletionResult]::new('-s', '-s', [CompletionResultType]::ParameterName, 'The signature, as PEM, hex, base64 or bare bytes [default: IN.sig]')
            [CompletionResult]::new('--signature', '--signature', [CompletionResultType]::ParameterName, 'The signature, as PEM, hex, base64 or bare bytes [default: IN.sig]')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write that data to this file, whole or not at all, with mode 0600')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write that data to this file, whole or not at all, with mode 0600')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'The context that was given to sign')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--attached', '--attached', [CompletionResultType]::ParameterName, 'Read a signed stream, and write its data as each part proves signed')
            [CompletionResult]::new('--strict', '--strict', [CompletionResultType]::ParameterName, 'Also fail for a retired or expired key, and for a stamp without the file''s name')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Print an array with an object for each file')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;encaps' {
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The public key: a file or @NAME')
            [CompletionResult]::new('--public', '--public', [CompletionResultType]::ParameterName, 'The public key: a file or @NAME')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'Write the ciphertext to this file')
            [CompletionResult]::new('--ciphertext', '--ciphertext', [CompletionResultType]::ParameterName, 'Write the ciphertext to this file')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the secret to this file, with mode 0600')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the secret to this file, with mode 0600')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the secret; base64 suits WireGuard')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--raw', '--raw', [CompletionResultType]::ParameterName, 'Write the ciphertext as bare bytes instead of PEM')
            [CompletionResult]::new('--insecure', '--insecure', [CompletionResultType]::ParameterName, 'Allow a scheme that is known to be broken')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;decaps' {
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'The private key: a file or @NAME')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'The private key: a file or @NAME')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the private key''s text from this environment variable')
            [CompletionResult]::new('-c', '-c', [CompletionResultType]::ParameterName, 'The ciphertext, as PEM, hex, base64 or bare bytes')
            [CompletionResult]::new('--ciphertext', '--ciphertext', [CompletionResultType]::ParameterName, 'The ciphertext, as PEM, hex, base64 or bare bytes')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the secret to this file, with mode 0600')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the secret to this file, with mode 0600')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the secret; base64 suits WireGuard')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;nike' {
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'The private key: a file or @NAME')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'The private key: a file or @NAME')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take the private key''s text from this environment variable')
            [CompletionResult]::new('-p', '-p', [CompletionResultType]::ParameterName, 'The peer''s public key: a file or @NAME')
            [CompletionResult]::new('--public', '--public', [CompletionResultType]::ParameterName, 'The peer''s public key: a file or @NAME')
            [CompletionResult]::new('--context', '--context', [CompletionResultType]::ParameterName, 'Bind the secret to a purpose, in up to 255 bytes')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the secret to this file, with mode 0600')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the secret to this file, with mode 0600')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'The form of the secret; base64 suits WireGuard')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--unhashed', '--unhashed', [CompletionResultType]::ParameterName, 'Write the 64-byte shared value, for other CSIDH software')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;key' {
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the keys')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Copy a public or private key into the keyring')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Write a key''s public half, or its private one')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Change a key''s comment or its date of expiry')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a key another name')
            [CompletionResult]::new('retire', 'retire', [CompletionResultType]::ParameterValue, 'Stop a key from sealing and signing; it still opens and verifies')
            [CompletionResult]::new('revoke', 'revoke', [CompletionResultType]::ParameterValue, 'Distrust a key that was lost or stolen')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Delete a key, asking first if it is a private one')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'pqtool;key;list' {
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write a JSON array')
            [CompletionResult]::new('--names', '--names', [CompletionResultType]::ParameterName, 'Write only the names, one on each line')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;key;add' {
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'A note to keep with the key in the keyring')
            [CompletionResult]::new('--expires', '--expires', [CompletionResultType]::ParameterName, 'Stop sealing and signing with it at 00:00 UTC on YYYY-MM-DD')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;key;export' {
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The form to write; age is for keys that files are sealed to')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write the key to this file')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write the key to this file')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--private', '--private', [CompletionResultType]::ParameterName, 'Write the private key: in PEM as it is stored, in any other form unprotected')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;key;edit' {
            [CompletionResult]::new('--comment', '--comment', [CompletionResultType]::ParameterName, 'The new note; an empty one removes it')
            [CompletionResult]::new('--expires', '--expires', [CompletionResultType]::ParameterName, 'The new date as YYYY-MM-DD, or ''never''')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;key;rename' {
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;key;retire' {
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;key;revoke' {
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;key;remove' {
            [CompletionResult]::new('--force', '--force', [CompletionResultType]::ParameterName, 'Do not ask')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;key;help' {
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the keys')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Copy a public or private key into the keyring')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Write a key''s public half, or its private one')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Change a key''s comment or its date of expiry')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a key another name')
            [CompletionResult]::new('retire', 'retire', [CompletionResultType]::ParameterValue, 'Stop a key from sealing and signing; it still opens and verifies')
            [CompletionResult]::new('revoke', 'revoke', [CompletionResultType]::ParameterValue, 'Distrust a key that was lost or stolen')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Delete a key, asking first if it is a private one')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'pqtool;key;help;list' {
            break
        }
        'pqtool;key;help;add' {
            break
        }
        'pqtool;key;help;export' {
            break
        }
        'pqtool;key;help;edit' {
            break
        }
        'pqtool;key;help;rename' {
            break
        }
        'pqtool;key;help;retire' {
            break
        }
        'pqtool;key;help;revoke' {
            break
        }
        'pqtool;key;help;remove' {
            break
        }
        'pqtool;key;help;help' {
            break
        }
        'pqtool;passwd' {
            [CompletionResult]::new('--passphrase-file', '--passphrase-file', [CompletionResultType]::ParameterName, 'Take the passphrase from this file instead of the terminal')
            [CompletionResult]::new('--passphrase-env', '--passphrase-env', [CompletionResultType]::ParameterName, 'Take the passphrase from this environment variable')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--remove', '--remove', [CompletionResultType]::ParameterName, 'Store the key without a passphrase')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;inspect' {
            [CompletionResult]::new('-k', '-k', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key', '--key', [CompletionResultType]::ParameterName, 'A private key to try: a file or @NAME; may be repeated [default: the keyring]')
            [CompletionResult]::new('--key-env', '--key-env', [CompletionResultType]::ParameterName, 'Take a private key''s text from this environment variable; may be repeated')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write a JSON array, with an object for each thing found')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;convert' {
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of a key that is given as raw bytes or hex')
            [CompletionResult]::new('--to', '--to', [CompletionResultType]::ParameterName, 'The form to write; age is for keys that files are sealed to')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file; a private key gets mode 0600')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file; a private key gets mode 0600')
            [CompletionResult]::new('--key-passphrase-file', '--key-passphrase-file', [CompletionResultType]::ParameterName, 'Unlock protected keys with the passphrase in this file')
            [CompletionResult]::new('--key-passphrase-env', '--key-passphrase-env', [CompletionResultType]::ParameterName, 'Unlock them with the one in this environment variable')
            [CompletionResult]::new('--max-work-factor', '--max-work-factor', [CompletionResultType]::ParameterName, 'Let scrypt use up to 2^W KiB of memory when reading')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;schemes' {
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'Write a JSON array')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help')
            break
        }
        'pqtool;bench' {
            [CompletionResult]::new('--backend', '--backend', [CompletionResultType]::ParameterName, 'The back end to measure, if not the one in use')
            [CompletionResult]::new('--runs', '--runs', [CompletionResultType]::ParameterName, 'Run everything N times [default: 1000, or as many as fit in 0.4 s]')
            [CompletionResult]::new('--format', '--format', [CompletionResultType]::ParameterName, 'Give one row for each scheme, with its category, sizes and cycles')
            [CompletionResult]::new('--kernels', '--kernels', [CompletionResultType]::ParameterName, 'Measure the kernels too')
            [CompletionResult]::new('--papers', '--papers', [CompletionResultType]::ParameterName, 'Compare each source paper''s baseline and method with pqtool''s code')
            [CompletionResult]::new('--bulk', '--bulk', [CompletionResultType]::ParameterName, 'Measure cycles per byte of long streams, on one core')
            [CompletionResult]::new('--json', '--json', [CompletionResultType]::ParameterName, 'The same as --format json')
            [CompletionResult]::new('--marks', '--marks', [CompletionResultType]::ParameterName, 'Time nothing; run everything between marks for a cycle model (5 times, without --runs)')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;selftest' {
            [CompletionResult]::new('--kat', '--kat', [CompletionResultType]::ParameterName, 'Replay this known-answer file (.rsp) instead')
            [CompletionResult]::new('--scheme', '--scheme', [CompletionResultType]::ParameterName, 'The scheme of that file')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;contest64' {
            [CompletionResult]::new('--key-file', '--key-file', [CompletionResultType]::ParameterName, 'The key: 8 bytes, or 16 hex digits')
            [CompletionResult]::new('-o', '-o', [CompletionResultType]::ParameterName, 'Write to this file')
            [CompletionResult]::new('--output', '--output', [CompletionResultType]::ParameterName, 'Write to this file')
            [CompletionResult]::new('--insecure', '--insecure', [CompletionResultType]::ParameterName, 'Confirm that the cipher is not meant to protect anything')
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;completions' {
            [CompletionResult]::new('-q', '-q', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('--quiet', '--quiet', [CompletionResultType]::ParameterName, 'Show no progress bars or notes, only warnings and errors')
            [CompletionResult]::new('-h', '-h', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            [CompletionResult]::new('--help', '--help', [CompletionResultType]::ParameterName, 'Print help (see more with ''--help'')')
            break
        }
        'pqtool;help' {
            [CompletionResult]::new('keygen', 'keygen', [CompletionResultType]::ParameterValue, 'Make a key pair')
            [CompletionResult]::new('pubkey', 'pubkey', [CompletionResultType]::ParameterValue, 'Write the public key that belongs to a private key')
            [CompletionResult]::new('seal', 'seal', [CompletionResultType]::ParameterValue, 'Encrypt a file or a stream to public keys or a passphrase')
            [CompletionResult]::new('open', 'open', [CompletionResultType]::ParameterValue, 'Decrypt a sealed file')
            [CompletionResult]::new('reseal', 'reseal', [CompletionResultType]::ParameterValue, 'Seal files again, in place, to other keys')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Edit a sealed file, or make one')
            [CompletionResult]::new('sign', 'sign', [CompletionResultType]::ParameterValue, 'Sign files or a stream')
            [CompletionResult]::new('verify', 'verify', [CompletionResultType]::ParameterValue, 'Check the signatures of files or a stream')
            [CompletionResult]::new('encaps', 'encaps', [CompletionResultType]::ParameterValue, 'Make a shared secret, and a ciphertext that conveys it')
            [CompletionResult]::new('decaps', 'decaps', [CompletionResultType]::ParameterValue, 'Recover the shared secret from a ciphertext')
            [CompletionResult]::new('nike', 'nike', [CompletionResultType]::ParameterValue, 'Derive a secret shared with a peer, with no message')
            [CompletionResult]::new('key', 'key', [CompletionResultType]::ParameterValue, 'Manage the keyring, whose keys are named as @NAME')
            [CompletionResult]::new('passwd', 'passwd', [CompletionResultType]::ParameterValue, 'Set, change or remove the passphrase of a private key')
            [CompletionResult]::new('inspect', 'inspect', [CompletionResultType]::ParameterValue, 'Say what a key, ciphertext, signature or sealed file is')
            [CompletionResult]::new('convert', 'convert', [CompletionResultType]::ParameterValue, 'Write a key in another form')
            [CompletionResult]::new('schemes', 'schemes', [CompletionResultType]::ParameterValue, 'List the schemes with their security categories, sizes and versions')
            [CompletionResult]::new('bench', 'bench', [CompletionResultType]::ParameterValue, 'Measure the speed of every scheme')
            [CompletionResult]::new('selftest', 'selftest', [CompletionResultType]::ParameterValue, 'Check known answers on every back end')
            [CompletionResult]::new('contest64', 'contest64', [CompletionResultType]::ParameterValue, 'Run a contest''s toy cipher, which protects nothing')
            [CompletionResult]::new('completions', 'completions', [CompletionResultType]::ParameterValue, 'Write the completion script for a shell')
            [CompletionResult]::new('help', 'help', [CompletionResultType]::ParameterValue, 'Print this message or the help of the given subcommand(s)')
            break
        }
        'pqtool;help;keygen' {
            break
        }
        'pqtool;help;pubkey' {
            break
        }
        'pqtool;help;seal' {
            break
        }
        'pqtool;help;open' {
            break
        }
        'pqtool;help;reseal' {
            break
        }
        'pqtool;help;edit' {
            break
        }
        'pqtool;help;sign' {
            break
        }
        'pqtool;help;verify' {
            break
        }
        'pqtool;help;encaps' {
            break
        }
        'pqtool;help;decaps' {
            break
        }
        'pqtool;help;nike' {
            break
        }
        'pqtool;help;key' {
            [CompletionResult]::new('list', 'list', [CompletionResultType]::ParameterValue, 'List the keys')
            [CompletionResult]::new('add', 'add', [CompletionResultType]::ParameterValue, 'Copy a public or private key into the keyring')
            [CompletionResult]::new('export', 'export', [CompletionResultType]::ParameterValue, 'Write a key''s public half, or its private one')
            [CompletionResult]::new('edit', 'edit', [CompletionResultType]::ParameterValue, 'Change a key''s comment or its date of expiry')
            [CompletionResult]::new('rename', 'rename', [CompletionResultType]::ParameterValue, 'Give a key another name')
            [CompletionResult]::new('retire', 'retire', [CompletionResultType]::ParameterValue, 'Stop a key from sealing and signing; it still opens and verifies')
            [CompletionResult]::new('revoke', 'revoke', [CompletionResultType]::ParameterValue, 'Distrust a key that was lost or stolen')
            [CompletionResult]::new('remove', 'remove', [CompletionResultType]::ParameterValue, 'Delete a key, asking first if it is a private one')
            break
        }
        'pqtool;help;key;list' {
            break
        }
        'pqtool;help;key;add' {
            break
        }
        'pqtool;help;key;export' {
            break
        }
        'pqtool;help;key;edit' {
            break
        }
        'pqtool;help;key;rename' {
            break
        }
        'pqtool;help;key;retire' {
            break
        }
        'pqtool;help;key;revoke' {
            break
        }
        'pqtool;help;key;remove' {
            break
        }
        'pqtool;help;passwd' {
            break
        }
        'pqtool;help;inspect' {
            break
        }
        'pqtool;help;convert' {
            break
        }
        'pqtool;help;schemes' {
            break
        }
        'pqtool;help;bench' {
            break
        }
        'pqtool;help;selftest' {
            break
        }
        'pqtool;help;contest64' {
            break
        }
        'pqtool;help;completions' {
            break
        }
        'pqtool;help;help' {
            break
        }
    })

    $completions.Where{ $_.CompletionText -like "$wordToComplete*" } |
        Sort-Object -Property ListItemText
}
