# yaml-language-server: $schema=../schema/findings.json

nmda-receptor-antibody:
  name: NMDA receptor antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - "anti-{NMDAR|NMDA}"
    - NMDAR antibodies
    - N-methyl-D-aspartate receptor antibodies

lgi1-caspr2-antibody:
  name: LGI1 or CASPR2 antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - LGI1
    - CASPR2
    - VGKC
    - "{AMPA|GABA-B} receptor antibodies"

onconeural-antibody:
  name: Onconeural antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - "anti-{Hu|Yo|Ri|Ma2|CV2|Tr}"
    - CRMP5
    - amphiphysin
    - Purkinje cell antibodies
    - paraneoplastic panel positive

aquaporin-4-antibody:
  name: Aquaporin-4 antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - AQP4
    - NMO-IgG
    - aquaporin-4

mog-antibody:
  name: MOG antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - MOG-IgG
    - anti-MOG
    - myelin oligodendrocyte glycoprotein

vgcc-antibody:
  name: Voltage-gated calcium channel antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - VGCC
    - P/Q-type antibodies

musk-antibody:
  name: Antibody to muscle-specific kinase
  kind: routine-test
  background: 0.0001
  wordings:
    - muscle-specific kinase
    - LRP4
    - anti-MuSK
    - MuSK antibodies

high-titer-gad:
  name: High-titer GAD antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - "{CSF|high-titer} GAD65"
    - glycine receptor antibodies

anti-mag:
  name: Anti-MAG antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - myelin-associated glycoprotein
    - neurofascin
    - contactin-1

anti-hmgcr:
  name: Anti-HMGCR antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - HMGCR
    - HMG-CoA reductase antibodies

anti-cn1a:
  name: Anti-cN1A antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - cN1A
    - NT5C1A

antisynthetase-antibody:
  name: Antibody to an aminoacyl-tRNA synthetase
  is_a: [myositis-antibodies]
  kind: routine-test
  background: 0.0001
  wordings:
    - PL-7
    - PL-12
    - "anti-{EJ|OJ}"
    - Jo-1

dermatomyositis-antibody:
  name: Anti-TIF1 or anti-NXP2 antibody
  is_a: [myositis-antibodies]
  kind: routine-test
  background: 0.0001
  wordings:
    - TIF1
    - NXP2
    - anti-SAE

anti-rna-polymerase:
  name: Anti-RNA polymerase III antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - RNA polymerase III

antihistone-antibody:
  name: Antihistone antibody
  kind: routine-test
  background: 0.0002
  wordings:
    - anti-histone
    - histone antibodies

pla2r-antibody:
  name: Phospholipase A2 receptor antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - THSD7A
    - PLA2R

anti-lkm:
  name: Anti-LKM antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - LKM-1
    - soluble liver antigen
    - liver-kidney microsomal

desmoglein-antibody:
  name: Desmoglein antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - desmoglein
    - Dsg1
    - Dsg3

bp180-antibody:
  name: BP180 or BP230 antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - "{BP180|BP230} {antibodies|ELISA|autoantibodies}"

gm-csf-antibody:
  name: GM-CSF autoantibody
  kind: routine-test
  background: 0.0001
  wordings:
    - anti-GM-CSF

donor-specific-antibody:
  name: Donor specific antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - anti-HLA antibodies
    - de novo DSA

serum-precipitins:
  name: Serum precipitins
  kind: routine-test
  background: 0.0002
  wordings:
    - precipitating antibodies
    - "{avian|pigeon|bird} {precipitins|IgG}"

allergen-specific-ige:
  name: Allergen-specific IgE
  kind: routine-test
  background: 0.01
  wordings:
    - "skin prick {test |}positive"
    - RAST positive
    - ImmunoCAP

positive-food-challenge:
  name: Positive food challenge
  kind: routine-test
  background: 0.0003
  wordings:
    - "oral food challenge {positive|reaction}"

high-tryptase:
  name: Elevated tryptase
  kind: routine-test
  background: 0.0002
  wordings:
    - "{high|raised} tryptase"

high-igg4:
  name: Elevated serum IgG4
  kind: routine-test
  background: 0.0005
  wordings:
    - "{high|raised|elevated} {IgG4|immunoglobulin G4}"

low-iga:
  name: Low immunoglobulin A
  kind: routine-test
  background: 0.002
  measured:
    iga: [{below: 60}]
  wordings:
    - "{low|undetectable|absent} IgA"

low-igm:
  name: Low immunoglobulin M
  kind: routine-test
  background: 0.002
  measured:
    igm: [{below: 40}]
  wordings:
    - "{low|undetectable|absent} IgM"

very-high-ige:
  name: "IgE of 2,000 or more"
  is_a: [high-ige]
  kind: routine-test
  background: 0.0005
  measured:
    ige: [{from: 2000}]
  wordings:
    - markedly elevated IgE

polyclonal-gammopathy:
  name: Polyclonal gammopathy
  kind: routine-test
  background: 0.003
  wordings:
    - "polyclonal {hypergammaglobulinemia|immunoglobulins}"

poor-vaccine-response:
  name: Poor antibody response to vaccines
  kind: routine-test
  background: 0.0003
  wordings:
    - "{nonprotective|absent|low} {vaccine|pneumococcal|tetanus} titers"
    - absent isohemagglutinins

absent-b-cells:
  name: Absent circulating B cells
  kind: routine-test
  background: 0.0001
  wordings:
    - "{absent|low|reduced} {CD19|B lymphocytes}"

low-memory-b-cells:
  name: Low switched memory B cells
  kind: routine-test
  background: 0.0001
  wordings:
    - reduced memory B cells

low-t-cells:
  name: Low circulating T cells
  kind: routine-test
  background: 0.0005
  wordings:
    - "{absent|low|reduced} {CD3 count|T lymphocytes|TRECs}"
    - absent mitogen response
    - T-cell lymphopenia

absent-thymus:
  name: Absent thymic shadow
  kind: routine-test
  background: 0.0001
  wordings:
    - "thymic {aplasia|hypoplasia}"
    - absent thymus

absent-tonsils:
  name: Absent tonsils and lymph nodes
  kind: sign
  background: 0.0001
  wordings:
    - "{hypoplastic|rudimentary|tiny} tonsils"
    - paucity lymphoid tissue

abnormal-oxidative-burst:
  name: Abnormal oxidative burst
  kind: routine-test
  background: 0.0001
  wordings:
    - dihydrorhodamine
    - "DHR {test|assay|abnormal}"
    - nitroblue tetrazolium
    - NBT test

absent-cd18:
  name: Absent CD18 on leukocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - CD18
    - "CD11b {absent|reduced}"
    - ITGB2

absent-cd40-ligand:
  name: Absent CD40 ligand
  kind: routine-test
  background: 0.0001
  wordings:
    - CD40L
    - CD40LG
    - CD154

infections-without-pus:
  name: Infections that form no pus
  kind: sign
  background: 0.0001
  wordings:
    - absent pus formation
    - "nonpurulent {ulcers|infections}"

cold-abscesses:
  name: Skin abscesses without inflammation
  kind: sign
  background: 0.0001
  wordings:
    - abscesses lacking warmth

live-vaccine-infection:
  name: Infection from a live vaccine
  kind: history
  background: 0.0001
  wordings:
    - BCGitis
    - BCGosis
    - disseminated BCG
    - vaccine-associated polio

high-soluble-il2-receptor:
  name: Elevated soluble IL-2 receptor
  kind: routine-test
  background: 0.0005
  wordings:
    - sIL-2R
    - sCD25
    - "soluble {CD25|interleukin-2 receptor}"

low-nk-activity:
  name: Low natural killer cell activity
  kind: routine-test
  background: 0.0001
  wordings:
    - "{low|reduced|absent} NK cell {activity|function}"
    - perforin deficiency

high-il-6:
  name: Elevated interleukin-6
  kind: routine-test
  background: 0.002
  wordings:
    - "{elevated|high|raised} IL-6"

high-vegf:
  name: Elevated VEGF
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|raised} VEGF"
    - elevated vascular endothelial growth factor

high-serum-amyloid-a:
  name: Elevated serum amyloid A protein
  kind: routine-test
  background: 0.001
  wordings:
    - elevated SAA

low-c1q:
  name: Low c1q
  kind: routine-test
  background: 0.0001
  wordings:
    - "{decreased|reduced} C1q"
    - anti-C1q

c3-nephritic-factor:
  name: C3 nephritic factor
  kind: routine-test
  background: 0.0001
  wordings:
    - C3NeF
    - nephritic factor

hla-b51:
  name: HLA-B51 positive
  kind: routine-test
  background: 0.002
  wordings:
    - HLA-B51

hla-dq2-dq8:
  name: HLA-DQ2 or DQ8 positive
  kind: routine-test
  background: 0.003
  wordings:
    - DQ2
    - DQ8

hla-dqb1-0602:
  name: "HLA-DQB1*06:02 positive"
  kind: routine-test
  background: 0.001
  wordings:
    - DQB1 0602

paradoxical-worsening:
  name: Worsening after immune recovery
  kind: history
  background: 0.0001
  wordings:
    - "paradoxical {worsening|reaction|deterioration}"
    - "{worsened|unmasked} after starting {antiretrovirals|ART|HAART}"

rising-cd4-count:
  name: Rising CD4 count with falling viral load
  kind: routine-test
  background: 0.0001
  wordings:
    - "CD4 {rose|recovery|rebound}"
    - "viral load {fell|dropped}"

graft-dysfunction:
  name: Failing function of a graft
  kind: routine-test
  background: 0.0003
  wordings:
    - "{graft|allograft} {dysfunction|failure|tenderness|swelling}"
    - pain over transplant

symptoms-after-food-allergen:
  name: Symptoms soon after eating an allergen
  is_a: [food-allergen-exposure]
  kind: history
  background: 0.001
  wordings:
    - "after eating {peanuts|nuts|shrimp|shellfish|egg|sesame}"
    - "reaction {peanut|nut|egg|shellfish}"

onset-during-transfusion:
  name: Onset during or just after a transfusion
  is_a: [blood-transfusion]
  kind: history
  background: 0.0001
  wordings:
    - "{during|minutes into|hours after} transfusion"
    - after starting transfusion

isolated-low-iga:
  name: Isolated low IgA
  is_a: [low-iga]
  kind: routine-test
  background: 0.001
  wordings:
    - "{isolated|selectively} {absent|undetectable|reduced} IgA"
    - only IgA low
