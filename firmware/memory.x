/* Arm's MPS2 board with the AN500 image has 4 MiB at each address. Far less is claimed here, so
   that the firmware stops linking or running if it outgrows a small microcontroller. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 64K
  RAM   : ORIGIN = 0x20000000, LENGTH = 64K
}
