# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_pqtool_global_optspecs
    string join \n q/quiet h/help V/version
end

function __fish_pqtool_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_pqtool_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_pqtool_using_subcommand
    set -l cmd (__fish_pqtool_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c pqtool -n "__fish_pqtool_needs_command" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_needs_command" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_needs_command" -s V -l version -d 'Print version'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "keygen" -d 'Make a key pair'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "pubkey" -d 'Write the public key that belongs to a private key'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "seal" -d 'Encrypt a file or a stream to public keys or a passphrase'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "open" -d 'Decrypt a sealed file'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "reseal" -d 'Seal files again, in place, to other keys'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "edit" -d 'Edit a sealed file, or make one'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "sign" -d 'Sign files or a stream'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "verify" -d 'Check the signatures of files or a stream'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "encaps" -d 'Make a shared secret, and a ciphertext that conveys it'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "decaps" -d 'Recover the shared secret from a ciphertext'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "nike" -d 'Derive a secret shared with a peer, with no message'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "key" -d 'Manage the keyring, whose keys are named as @NAME'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "passwd" -d 'Set, change or remove the passphrase of a private key'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "inspect" -d 'Say what a key, ciphertext, signature or sealed file is'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "convert" -d 'Write a key in another form'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "schemes" -d 'List the schemes with their security categories, sizes and versions'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "bench" -d 'Measure the speed of every scheme'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "selftest" -d 'Check known answers on every back end'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "contest64" -d 'Run a contest\'s toy cipher, which protects nothing'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "completions" -d 'Write the completion script for a shell'
complete -c pqtool -n "__fish_pqtool_needs_command" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l scheme -d 'The key\'s scheme; \'pqtool schemes\' lists them' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -s o -l output -d 'Write the private key to this file, and the public key beside it' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l name -d 'Keep the key in the keyring, as @NAME' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l comment -d 'A note to keep with the key in the keyring' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l expires -d 'Stop sealing and signing with it at 00:00 UTC on YYYY-MM-DD' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l seed-file -d 'Derive the key from a secret file of 32 bytes or more' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l raw-seed-file -d 'For test vectors: the scheme\'s random draws, in hex. Never use one raw seed for two schemes: that can put one\'s secret into the other\'s public key' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l passphrase-file -d 'Take the passphrase from this file instead of the terminal' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l passphrase-env -d 'Take the passphrase from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l protect -d 'Encrypt the private key with a passphrase'
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l force -d 'Replace an existing key, which is then lost'
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -l insecure -d 'Allow a scheme that is known to be broken'
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand keygen" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand pubkey" -s o -l output -d 'Write the public key to this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand pubkey" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand pubkey" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand pubkey" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand pubkey" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand pubkey" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand pubkey" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -s r -l recipient -d 'A file or folder of public keys, @NAME or age1...; may be repeated' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l sign -d 'Sign the data with this private key: a file or @NAME' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l sign-env -d 'Take that key\'s text from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l comment -d 'Sign this line of text as well' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l context -d 'Bind the signature to a purpose; open needs the same text' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -s o -l output -d 'Write the sealed file here' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l accept-status -d 'Keep the output of --exec, with a warning, if the program exits with N; may be repeated' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l exec -d 'Run the rest of the line, without a shell, and seal its output. If it fails, so does seal' -r -f -a "(__fish_complete_command)"
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l passphrase-file -d 'Take the passphrase from this file instead of the terminal' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l passphrase-env -d 'Take the passphrase from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l passphrase -d 'Seal with a passphrase instead'
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -l roster -d 'Record who can open the file, readable only by them'
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -s a -l armor -d 'Write text instead of binary'
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand seal" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -s k -l key -d 'A private key to try: a file or @NAME; may be repeated [default: the keyring]' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l key-env -d 'Take a private key\'s text from this environment variable; may be repeated' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l passphrase-file -d 'Take the passphrase from this file instead of the terminal' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l passphrase-env -d 'Take the passphrase from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l from -d 'Demand this signer: a file or folder of public keys, @NAME or SHA256:...; may be repeated' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l context -d 'The context that was given to seal --sign' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -s o -l output -d 'Write the data to this file, with mode 0600' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l passphrase -d 'Open files that were sealed with a passphrase, and no others'
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l strict -d 'Also fail if the signer\'s key is retired or expired'
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l check -d 'Check all of each file, and write no data'
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -l json -d 'Print an array with an object for each file; needs --check or -o'
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand open" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -s r -l recipient -d 'Replace the recipients with a file or folder of public keys, @NAME or age1...; may be repeated' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l add -d 'Add these keys to the roster\'s; may be repeated' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l remove -d 'Take these keys, or this SHA256:... fingerprint, off the roster; may be repeated' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -s k -l key -d 'A private key to try: a file or @NAME; may be repeated [default: the keyring]' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l key-env -d 'Take a private key\'s text from this environment variable; may be repeated' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l passphrase-file -d 'Take the passphrase from this file instead of the terminal' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l passphrase-env -d 'Take the passphrase from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l roster -d 'Record who can open each file, readable only by them. A file that has a roster keeps one anyway'
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l force -d 'Go on although no recipient is known to be free of typing mistakes'
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -l passphrase -d 'Open files that were sealed with a passphrase, and no others'
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand reseal" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -s k -l key -d 'A private key to try: a file or @NAME; may be repeated [default: the keyring]' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l key-env -d 'Take a private key\'s text from this environment variable; may be repeated' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -s r -l recipient -d 'A file or folder of public keys, @NAME or age1...; may be repeated [default: the roster]' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l from -d 'Demand that this key signed the old text, as open does; may be repeated' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l sign -d 'Sign the data with this private key: a file or @NAME' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l sign-env -d 'Take that key\'s text from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l comment -d 'Sign this line of text as well' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l context -d 'The context of the old signature and of the new one' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l roster -d 'Record who can open the file, readable only by them. A file that has a roster keeps one anyway'
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -s a -l armor -d 'Write text instead of binary. An armored file stays so anyway'
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -l force -d 'Drop the signature of a signed file'
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand edit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -s k -l key -d 'The private key: a file or @NAME' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l key-env -d 'Take the private key\'s text from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l comment -d 'Add a line of up to 1,024 bytes to the stamp; implies --stamp' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l context -d 'Bind the signature to a purpose, in up to 255 bytes' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -s o -l output -d 'Write the signature, or the signed stream, to this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l stamp -d 'Also sign the time and the file\'s name'
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l attach -d 'Write a signed stream: the stamp, the data and its signatures'
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l each -d 'Sign every IN, and write IN.sig beside it'
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l deterministic -d 'Give the same signature for the same input and stamp'
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -l raw -d 'Write the signature as bare bytes instead of PEM'
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand sign" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -s p -l public -d 'A file or folder of public keys, @NAME, or for a stamp SHA256:...; may be repeated' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -s s -l signature -d 'The signature, as PEM, hex, base64 or bare bytes [default: IN.sig]' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -s o -l output -d 'Write that data to this file, whole or not at all, with mode 0600' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -l context -d 'The context that was given to sign' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -l attached -d 'Read a signed stream, and write its data as each part proves signed'
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -l strict -d 'Also fail for a retired or expired key, and for a stamp without the file\'s name'
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -l json -d 'Print an array with an object for each file'
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand verify" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -s p -l public -d 'The public key: a file or @NAME' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -s c -l ciphertext -d 'Write the ciphertext to this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -s o -l output -d 'Write the secret to this file, with mode 0600' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -l format -d 'The form of the secret; base64 suits WireGuard' -r -f -a "hex\t''
base64\t''
raw\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -l raw -d 'Write the ciphertext as bare bytes instead of PEM'
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -l insecure -d 'Allow a scheme that is known to be broken'
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand encaps" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -s k -l key -d 'The private key: a file or @NAME' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -l key-env -d 'Take the private key\'s text from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -s c -l ciphertext -d 'The ciphertext, as PEM, hex, base64 or bare bytes' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -s o -l output -d 'Write the secret to this file, with mode 0600' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -l format -d 'The form of the secret; base64 suits WireGuard' -r -f -a "hex\t''
base64\t''
raw\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand decaps" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -s k -l key -d 'The private key: a file or @NAME' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l key-env -d 'Take the private key\'s text from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -s p -l public -d 'The peer\'s public key: a file or @NAME' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l context -d 'Bind the secret to a purpose, in up to 255 bytes' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -s o -l output -d 'Write the secret to this file, with mode 0600' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l format -d 'The form of the secret; base64 suits WireGuard' -r -f -a "hex\t''
base64\t''
raw\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -l unhashed -d 'Write the 64-byte shared value, for other CSIDH software'
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand nike" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "list" -d 'List the keys'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "add" -d 'Copy a public or private key into the keyring'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "export" -d 'Write a key\'s public half, or its private one'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "edit" -d 'Change a key\'s comment or its date of expiry'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "rename" -d 'Give a key another name'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "retire" -d 'Stop a key from sealing and signing; it still opens and verifies'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "revoke" -d 'Distrust a key that was lost or stolen'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "remove" -d 'Delete a key, asking first if it is a private one'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and not __fish_seen_subcommand_from list add export edit rename retire revoke remove help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from list" -l json -d 'Write a JSON array'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from list" -l names -d 'Write only the names, one on each line'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from list" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -l comment -d 'A note to keep with the key in the keyring' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -l expires -d 'Stop sealing and signing with it at 00:00 UTC on YYYY-MM-DD' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -l to -d 'The form to write; age is for keys that files are sealed to' -r -f -a "pem\t''
der\t''
raw\t''
hex\t''
age\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -s o -l output -d 'Write the key to this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -l private -d 'Write the private key: in PEM as it is stored, in any other form unprotected'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from export" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from edit" -l comment -d 'The new note; an empty one removes it' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from edit" -l expires -d 'The new date as YYYY-MM-DD, or \'never\'' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from edit" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from edit" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from rename" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from rename" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from retire" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from retire" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from revoke" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from revoke" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from revoke" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from remove" -l force -d 'Do not ask'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from remove" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "list" -d 'List the keys'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "add" -d 'Copy a public or private key into the keyring'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "export" -d 'Write a key\'s public half, or its private one'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "edit" -d 'Change a key\'s comment or its date of expiry'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "rename" -d 'Give a key another name'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "retire" -d 'Stop a key from sealing and signing; it still opens and verifies'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "revoke" -d 'Distrust a key that was lost or stolen'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "remove" -d 'Delete a key, asking first if it is a private one'
complete -c pqtool -n "__fish_pqtool_using_subcommand key; and __fish_seen_subcommand_from help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -l passphrase-file -d 'Take the passphrase from this file instead of the terminal' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -l passphrase-env -d 'Take the passphrase from this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -l remove -d 'Store the key without a passphrase'
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand passwd" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -s k -l key -d 'A private key to try: a file or @NAME; may be repeated [default: the keyring]' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -l key-env -d 'Take a private key\'s text from this environment variable; may be repeated' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -l json -d 'Write a JSON array, with an object for each thing found'
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand inspect" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -l scheme -d 'The scheme of a key that is given as raw bytes or hex' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -l to -d 'The form to write; age is for keys that files are sealed to' -r -f -a "pem\t''
der\t''
raw\t''
hex\t''
age\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -s o -l output -d 'Write to this file; a private key gets mode 0600' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -l key-passphrase-file -d 'Unlock protected keys with the passphrase in this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -l key-passphrase-env -d 'Unlock them with the one in this environment variable' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -l max-work-factor -d 'Let scrypt use up to 2^W KiB of memory when reading' -r -f
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand convert" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand schemes" -l json -d 'Write a JSON array'
complete -c pqtool -n "__fish_pqtool_using_subcommand schemes" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand schemes" -s h -l help -d 'Print help'
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l backend -d 'The back end to measure, if not the one in use' -r -f -a "portable\t''
neon\t''
avx2\t''
armv7\t''
all\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l runs -d 'Run everything N times [default: 1000, or as many as fit in 0.4 s]' -r
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l format -d 'Give one row for each scheme, with its category, sizes and cycles' -r -f -a "table\t''
csv\t''
markdown\t''
json\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l kernels -d 'Measure the kernels too'
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l papers -d 'Compare each source paper\'s baseline and method with pqtool\'s code'
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l bulk -d 'Measure cycles per byte of long streams, on one core'
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l json -d 'The same as --format json'
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -l marks -d 'Time nothing; run everything between marks for a cycle model (5 times, without --runs)'
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand selftest" -l kat -d 'Replay this known-answer file (.rsp) instead' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand selftest" -l scheme -d 'The scheme of that file' -r -f -a "smaug-128\t''
smaug-192\t''
smaug-256\t''
smaug-timer\t''
ntru-plus-768\t''
ntru-plus-864\t''
ntru-plus-1152\t''
haetae-2\t''
haetae-3\t''
haetae-5\t''
lightsaber\t''
saber\t''
firesaber\t''
csidh-512\t''
ml-kem-512\t''
ml-kem-768\t''
ml-kem-1024\t''
ml-dsa-44\t''
ml-dsa-65\t''
ml-dsa-87\t''
x-wing\t''
smaug-192-x25519\t''
ntru-plus-864-x25519\t''
smaug-r1-128\t''
smaug-r1-192\t''
smaug-r1-256\t''"
complete -c pqtool -n "__fish_pqtool_using_subcommand selftest" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand selftest" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand contest64" -l key-file -d 'The key: 8 bytes, or 16 hex digits' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand contest64" -s o -l output -d 'Write to this file' -r -F
complete -c pqtool -n "__fish_pqtool_using_subcommand contest64" -l insecure -d 'Confirm that the cipher is not meant to protect anything'
complete -c pqtool -n "__fish_pqtool_using_subcommand contest64" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand contest64" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand completions" -s q -l quiet -d 'Show no progress bars or notes, only warnings and errors'
complete -c pqtool -n "__fish_pqtool_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "keygen" -d 'Make a key pair'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "pubkey" -d 'Write the public key that belongs to a private key'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "seal" -d 'Encrypt a file or a stream to public keys or a passphrase'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "open" -d 'Decrypt a sealed file'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "reseal" -d 'Seal files again, in place, to other keys'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "edit" -d 'Edit a sealed file, or make one'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "sign" -d 'Sign files or a stream'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "verify" -d 'Check the signatures of files or a stream'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "encaps" -d 'Make a shared secret, and a ciphertext that conveys it'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "decaps" -d 'Recover the shared secret from a ciphertext'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "nike" -d 'Derive a secret shared with a peer, with no message'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "key" -d 'Manage the keyring, whose keys are named as @NAME'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "passwd" -d 'Set, change or remove the passphrase of a private key'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "inspect" -d 'Say what a key, ciphertext, signature or sealed file is'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "convert" -d 'Write a key in another form'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "schemes" -d 'List the schemes with their security categories, sizes and versions'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "bench" -d 'Measure the speed of every scheme'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "selftest" -d 'Check known answers on every back end'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "contest64" -d 'Run a contest\'s toy cipher, which protects nothing'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "completions" -d 'Write the completion script for a shell'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and not __fish_seen_subcommand_from keygen pubkey seal open reseal edit sign verify encaps decaps nike key passwd inspect convert schemes bench selftest contest64 completions help" -f -a "help" -d 'Print this message or the help of the given subcommand(s)'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "list" -d 'List the keys'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "add" -d 'Copy a public or private key into the keyring'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "export" -d 'Write a key\'s public half, or its private one'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "edit" -d 'Change a key\'s comment or its date of expiry'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "rename" -d 'Give a key another name'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "retire" -d 'Stop a key from sealing and signing; it still opens and verifies'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "revoke" -d 'Distrust a key that was lost or stolen'
complete -c pqtool -n "__fish_pqtool_using_subcommand help; and __fish_seen_subcommand_from key" -f -a "remove" -d 'Delete a key, asking first if it is a private one'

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
complete -c pqtool -n "__fish_pqtool_using_subcommand bench" -f -a "smaug-128 smaug-192 smaug-256 smaug-timer ntru-plus-768 ntru-plus-864 ntru-plus-1152 haetae-2 haetae-3 haetae-5 lightsaber saber firesaber csidh-512 ml-kem-512 ml-kem-768 ml-kem-1024 ml-dsa-44 ml-dsa-65 ml-dsa-87 x-wing smaug-192-x25519 ntru-plus-864-x25519 smaug-r1-128 smaug-r1-192 smaug-r1-256"
