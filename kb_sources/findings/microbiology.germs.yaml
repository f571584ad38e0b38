restricted-diffusion-cavity:
  name: Ring lesion with restricted diffusion inside
  is_a: [brain-lesion, ring-enhancing-lesion]
  kind: costly-test
  background: 0.0001
  wordings:
    - "central {restricted diffusion|diffusion restriction}"
    - "{cavity|core} {restricted diffusion|diffusion restriction}"
    - dual rim sign

spondylodiscitis-on-imaging:
  name: Inflamed disc and adjoining vertebrae on imaging
  kind: costly-test
  background: 0.0001
  wordings:
    - MRI spondylodiscitis
    - "{enhancement|enhancing|fluid} intervertebral disc"
    - "disc space {destruction|enhancement}"
    - "paradiscal {lesion|destruction}"

catheter-site-inflammation:
  name: Inflamed vascular catheter site
  is_a: [skin-erythema]
  kind: sign
  background: 0.0003
  wordings:
    - "{erythema|redness|pus|purulent|tender} {exit site|catheter site|port site|PICC site|line site}"
    - "tunnel {tenderness|erythema}"

necrotic-lymph-nodes:
  name: Lymph nodes with necrotic centers on imaging
  is_a: [lymphadenopathy]
  kind: costly-test
  background: 0.0003
  wordings:
    - "necrotic {lymph nodes|lymphadenopathy|adenopathy}"
    - "{nodes|lymphadenopathy} central {necrosis|low attenuation}"
    - rim-enhancing nodes

tick-encephalitis-test:
  name: Positive tick-borne encephalitis virus test
  kind: costly-test
  background: 0.0001
  wordings:
    - "{TBE|TBEV|Powassan} {IgM|antibodies|PCR}"
    - "positive {TBE|TBEV|Powassan} serology"

positive-tourniquet-test:
  name: Positive tourniquet test
  kind: sign
  background: 0.0002
  wordings:
    - "positive {Hess|Rumpel-Leede} test"
    - Rumpel-Leede sign
    - petechiae under cuff
