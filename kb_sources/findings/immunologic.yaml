# yaml-language-server: $schema=../schema/findings.json

abnormal-oxidative-burst:
  name: Abnormal oxidative burst
  kind: routine-test
  background: 0.0001
  wordings:
    - dihydrorhodamine
    - "DHR {test|assay|abnormal}"
    - nitroblue tetrazolium
    - NBT test

absent-b-cells:
  name: Absent circulating B cells
  hpo: HP:0030252
  kind: routine-test
  background: 0.0001
  wordings:
    - "{absent|low|reduced} {CD19|B lymphocytes}"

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

absent-thymus:
  name: Absent thymic shadow
  kind: routine-test
  background: 0.0001
  wordings:
    - "thymic {aplasia|hypoplasia}"
    - absent thymus

absent-tonsils:
  name: Absent tonsils and lymph nodes
  hpo: HP:0030813
  kind: sign
  background: 0.0001
  wordings:
    - "{hypoplastic|rudimentary|tiny} tonsils"
    - paucity lymphoid tissue

achr-antibody:
  name: Acetylcholine receptor antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - acetylcholine receptor autoantibodies
    - AChR
    - anti-AChR

adrenal-antibodies:
  name: 21-hydroxylase antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anti-21-hydroxylase
    - "{adrenal|antiadrenal} {antibodies|autoantibodies}"

allergen-specific-ige:
  name: Allergen-specific IgE
  kind: routine-test
  background: 0.01
  wordings:
    - "skin prick {test |}positive"
    - RAST positive
    - ImmunoCAP

ana-positive:
  name: Positive antinuclear antibody
  hpo: HP:0003493
  kind: routine-test
  background: 0.02
  wordings:
    - ANA
    - antinuclear {antibodies|antibody titer|factor}

anca-positive:
  name: Positive ANCA
  kind: routine-test
  background: 0.001
  wordings:
    - ANCA
    - antineutrophil cytoplasmic antibodies

anti-ccp:
  name: Anti-CCP antibody
  kind: routine-test
  background: 0.0007
  wordings:
    - ACPA
    - anti-CCP
    - CCP
    - "{citrullinated|anticitrullinated} {peptide|protein}"

anti-cn1a:
  name: Anti-cN1A antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - cN1A
    - NT5C1A

anti-dsdna:
  name: Anti-double-stranded DNA antibody
  kind: routine-test
  background: {rate: 0.0001380903276448451, basis: derived}
  wordings:
    - anti-DNA antibodies
    - anti-dsDNA
    - double-stranded DNA antibodies
    - dsDNA

anti-gbm:
  name: Anti-glomerular basement membrane antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anti-GBM
    - antiglomerular basement membrane
    - "{glomerular basement membrane|type IV collagen} antibodies"

anti-hmgcr:
  name: Anti-HMGCR antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - HMGCR
    - HMG-CoA reductase antibodies

anti-la:
  name: Anti-La antibody
  kind: routine-test
  background: {rate: 0.0001697367310487809, basis: derived}
  wordings:
    - anti-La
    - anti-SS-B
    - anti-SSB
    - SSB
    - "SS-B {antibody|positive}"

anti-lkm:
  name: Anti-LKM antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - LKM-1
    - soluble liver antigen
    - liver-kidney microsomal

anti-mag:
  name: Anti-MAG antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - myelin-associated glycoprotein
    - neurofascin
    - contactin-1

anti-rna-polymerase:
  name: Anti-RNA polymerase III antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - RNA polymerase III

anti-rnp:
  name: Anti-RNP antibody
  kind: routine-test
  background: {rate: 0.00011014791787921328, basis: derived}
  wordings:
    - anti-RNP
    - ribonucleoprotein antibodies
    - U1-RNP

anti-ro:
  name: Anti-Ro antibody
  kind: routine-test
  background: 0.001
  wordings:
    - anti-Ro
    - anti-SS-A
    - anti-SSA
    - Ro antibodies
    - Ro positive
    - SSA
    - "{SS-A|Ro52|Ro60|Ro-52} {antibody|positive}"

anti-scl-70:
  name: Anti-Scl-70 antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anti-topoisomerase
    - Scl-70
    - topoisomerase antibodies

anti-smith:
  name: Anti-Smith antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anti-Sm
    - anti-Smith
    - Smith {antigen|antibodies}

anti-smooth-muscle:
  name: Anti-smooth muscle antibody
  kind: routine-test
  background: {rate: 0.00024140152664211599, basis: derived}
  wordings:
    - anti-actin
    - anti-LKM
    - ASMA
    - smooth muscle antibodies

anticentromere:
  name: Anticentromere antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anti-centromere
    - anticentromere
    - centromere {antibodies|pattern}

antihistamine-failure:
  name: Swelling unresponsive to antihistamines
  kind: history
  background: {rate: 0.00014824535552878399, basis: derived}
  wordings:
    - despite {antihistamines|epinephrine|diphenhydramine}
    - "{antihistamines|epinephrine|diphenhydramine} {not help|ineffective|no effect|no relief|without relief}"
    - "{unresponsive|refractory|no response|not respond|no improvement} {antihistamines|epinephrine|diphenhydramine}"

antihistone-antibody:
  name: Antihistone antibody
  kind: routine-test
  background: 0.0002
  wordings:
    - anti-histone
    - histone antibodies

antimitochondrial-antibody:
  name: Antimitochondrial antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - AMA positive
    - AMA-M2
    - anti-mitochondrial
    - antimitochondrial
    - mitochondrial antibodies

antiphospholipid-antibodies:
  name: Antiphospholipid antibodies
  hpo: HP:0003613
  kind: routine-test
  background: 0.002
  wordings:
    - anticardiolipin
    - cardiolipin antibodies
    - lupus anticoagulant
    - prolonged Russell viper venom
    - "{beta-2|beta2|β2} glycoprotein"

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

aquaporin-4-antibody:
  name: Aquaporin-4 antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - AQP4
    - NMO-IgG
    - aquaporin-4

arterial-microaneurysms:
  name: Visceral artery microaneurysms
  is_a: [arterial-aneurysm]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - aneurysms and {narrowings|stenoses|constrictions}
    - microaneurysms arteries
    - multiple aneurysms {renal|mesenteric|hepatic}
    - rosary sign
    - "{renal|mesenteric|hepatic|angiography|arteriography} microaneurysms"
    - "{small|multiple|saccular} aneurysms {arteries|angiography|angiogram|arteriogram}"

asca:
  name: Anti-Saccharomyces antibody
  kind: routine-test
  background: {rate: 0.0005384178468895479, basis: derived}
  wordings:
    - ASCA
    - Saccharomyces cerevisiae antibodies

bp180-antibody:
  name: BP180 or BP230 antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - "{BP180|BP230} {antibodies|ELISA|autoantibodies}"

c-anca:
  name: Positive c-ANCA
  is_a: [anca-positive]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - c-ANCA
    - cytoplasmic pattern ANCA
    - cytoplasmic-ANCA positive pattern
    - cytoplasmic-staining ANCA
    - PR3
    - proteinase 3

c3-nephritic-factor:
  name: C3 nephritic factor
  kind: routine-test
  background: 0.0001
  wordings:
    - C3NeF
    - nephritic factor

celiac-antibodies:
  name: Tissue transglutaminase or endomysial antibody
  kind: routine-test
  background: {rate: 0.0001048338408174561, basis: derived}
  wordings:
    - anti-tTG
    - antiendomysial
    - antigliadin
    - deamidated gliadin
    - transglutaminase
    - tTG
    - "{endomysial|gliadin} antibodies"
    - "EMA {antibodies|IgA}"

cold-abscesses:
  name: Skin abscesses without inflammation
  kind: sign
  background: 0.0001
  wordings:
    - abscesses lacking warmth

cryoglobulins:
  name: Cryoglobulins
  hpo: HP:0100778
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - cryocrit
    - cryoglobulinemia

dermatomyositis-antibody:
  name: Anti-TIF1 or anti-NXP2 antibody
  is_a: [myositis-antibodies]
  kind: routine-test
  background: 0.0001
  wordings:
    - TIF1
    - NXP2
    - anti-SAE

desmoglein-antibody:
  name: Desmoglein antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - desmoglein
    - Dsg1
    - Dsg3

donor-specific-antibody:
  name: Donor specific antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - anti-HLA antibodies
    - de novo DSA

eosinophilic-vasculitis:
  name: Eosinophil-rich vasculitis or granulomas
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - eosinophilic {vasculitis|granulomas}
    - extravascular eosinophils
    - "{vasculitis|granulomas} eosinophils"

false-positive-syphilis-test:
  name: False-positive syphilis test
  kind: routine-test
  background: {rate: 0.00017783502723411334, basis: derived}
  wordings:
    - false-positive {VDRL|RPR}

ganglioside-antibody:
  name: Antiganglioside antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - ganglioside antibodies
    - GM1
    - GQ1b

gfap-antibody:
  name: GFAP antibody
  kind: costly-test
  background: 0.0001
  wordings:
    - GFAP-IgG
    - anti-GFAP

giant-cell-arteritis-biopsy:
  name: Giant cells in the temporal artery
  is_a: [vasculitis-biopsy]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - artery biopsy giant cells
    - giant cells {media|intima|elastic lamina|arterial wall}
    - granulomatous arteritis
    - temporal artery biopsy {positive|granulomatous|inflammation}
    - temporal halo sign
    - "{fragmented|disruption} internal elastic lamina"
    - giant cell arteritis on biopsy
    - temporal arteritis on biopsy

gm-csf-antibody:
  name: GM-CSF autoantibody
  kind: routine-test
  background: 0.0001
  wordings:
    - anti-GM-CSF
    - "GM-CSF {antibodies|autoantibodies}"

graft-dysfunction:
  name: Failing function of a graft
  kind: routine-test
  background: 0.0003
  wordings:
    - "{graft|allograft} {dysfunction|failure|tenderness|swelling}"
    - pain over transplant

granulomatous-vasculitis:
  name: Necrotizing granulomatous vasculitis
  is_a: [vasculitis-biopsy]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - geographic necrosis
    - granulomatous vasculitis

high-igg4:
  name: Elevated serum IgG4
  kind: routine-test
  background: 0.0005
  wordings:
    - "{high|raised|elevated} {IgG4|immunoglobulin G4}"

high-il-6:
  name: Elevated interleukin-6
  kind: routine-test
  background: 0.002
  wordings:
    - "{elevated|high|raised} IL-6"

high-serum-amyloid-a:
  name: Elevated serum amyloid A protein
  kind: routine-test
  background: 0.001
  wordings:
    - elevated SAA

high-soluble-il2-receptor:
  name: Elevated soluble IL-2 receptor
  kind: routine-test
  background: 0.0005
  wordings:
    - sIL-2R
    - sCD25
    - "soluble {CD25|interleukin-2 receptor}"

high-titer-gad:
  name: High-titer GAD antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - "{CSF|high-titer} GAD65"
    - glycine receptor antibodies

high-tryptase:
  name: Elevated tryptase
  kind: routine-test
  background: 0.0002
  wordings:
    - "{high|raised} tryptase"

high-vegf:
  name: Elevated VEGF
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|raised} VEGF"
    - elevated vascular endothelial growth factor

hla-b27:
  name: HLA-B27 positive
  kind: routine-test
  background: 0.01
  wordings:
    - B27
    - HLA-B27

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

iga-skin-deposits:
  name: IgA deposits in skin vessels
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - IgA deposition {skin|dermal vessels|vessel walls|perivascular}

infections-without-pus:
  name: Infections that form no pus
  kind: sign
  background: 0.0001
  wordings:
    - absent pus formation
    - "nonpurulent {ulcers|infections}"

insulin-autoantibodies-high:
  name: High titer of antibodies to insulin
  kind: costly-test
  background: 0.0001
  wordings:
    - high insulin autoantibody titer
    - anti-insulin antibodies markedly elevated

intrinsic-factor-antibody:
  name: Intrinsic factor or parietal cell antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - abnormal Schilling test
    - anti-intrinsic factor
    - anti-parietal cell
    - "{intrinsic factor|parietal cell} antibodies"

islet-antibodies:
  name: Islet autoantibodies
  kind: routine-test
  background: {rate: 0.00036870708366302835, basis: derived}
  wordings:
    - anti-GAD
    - GAD65
    - "{islet cell|glutamic acid decarboxylase} antibodies"

isolated-low-iga:
  name: Isolated low IgA
  is_a: [low-iga]
  kind: routine-test
  background: 0.001
  wordings:
    - "{isolated|selectively} {absent|undetectable|reduced} IgA"
    - only IgA low

leukocytoclastic-vasculitis:
  name: Leukocytoclastic vasculitis
  hpo: HP:0034786
  is_a: [vasculitis-biopsy]
  kind: invasive
  background: {rate: 0.00017382523087090338, basis: derived}
  wordings:
    - leukocytoclasia
    - leukocytoclastic
    - small-vessel vasculitis

lgi1-caspr2-antibody:
  name: LGI1 or CASPR2 antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - LGI1
    - CASPR2
    - VGKC
    - "{AMPA|GABA-B} receptor antibodies"

live-vaccine-infection:
  name: Infection from a live vaccine
  kind: history
  background: 0.0001
  wordings:
    - BCGitis
    - BCGosis
    - disseminated BCG
    - vaccine-associated polio

low-c1-inhibitor:
  name: Low C1 esterase inhibitor
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - C1 esterase deficiency
    - C1 inhibitor {less than|below|undetectable}
    - "{low|deficiency|dysfunctional} {C1 inhibitor|C1-INH}"

low-c1q:
  name: Low c1q
  kind: routine-test
  background: 0.0001
  wordings:
    - "{decreased|reduced} C1q"
    - anti-C1q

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

low-memory-b-cells:
  name: Low switched memory B cells
  kind: routine-test
  background: 0.0001
  wordings:
    - reduced memory B cells

low-nk-activity:
  name: Low natural killer cell activity
  kind: routine-test
  background: 0.0001
  wordings:
    - "{low|reduced|absent} NK cell {activity|function}"
    - perforin deficiency

low-t-cells:
  name: Low circulating T cells
  kind: routine-test
  background: 0.0005
  wordings:
    - "{absent|low|reduced} {CD3 count|T lymphocytes|TRECs}"
    - absent mitogen response
    - T-cell lymphopenia

mog-antibody:
  name: MOG antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - MOG-IgG
    - anti-MOG
    - myelin oligodendrocyte glycoprotein

musk-antibody:
  name: Antibody to muscle-specific kinase
  kind: routine-test
  background: 0.0001
  wordings:
    - muscle-specific kinase
    - LRP4
    - anti-MuSK
    - MuSK antibodies

myositis-antibodies:
  name: Myositis-specific antibody
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - anti-Jo
    - anti-Mi-2
    - anti-SRP
    - antisynthetase
    - MDA5
    - Mi-2 antibodies
    - tRNA synthetase antibodies

nmda-receptor-antibody:
  name: NMDA receptor antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - "anti-{NMDAR|NMDA}"
    - NMDAR antibodies
    - N-methyl-D-aspartate receptor antibodies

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

onset-during-transfusion:
  name: Onset during or just after a transfusion
  is_a: [blood-transfusion]
  kind: history
  background: 0.0001
  wordings:
    - "{during|minutes into|hours after} transfusion"
    - after starting transfusion

p-anca:
  name: Positive p-ANCA
  is_a: [anca-positive]
  kind: routine-test
  background: {rate: 0.0005628196178164554, basis: derived}
  wordings:
    - anti-MPO
    - antimyeloperoxidase
    - MPO-ANCA
    - myeloperoxidase antibodies
    - p-ANCA
    - perinuclear {ANCA|antineutrophil}

paradoxical-worsening:
  name: Worsening after immune recovery
  kind: history
  background: 0.0001
  wordings:
    - "paradoxical {worsening|reaction|deterioration}"
    - "{worsened|unmasked} after starting {antiretrovirals|ART|HAART}"

pla2r-antibody:
  name: Phospholipase A2 receptor antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - THSD7A
    - PLA2R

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

positive-food-challenge:
  name: Positive food challenge
  kind: routine-test
  background: 0.0003
  wordings:
    - "oral food challenge {positive|reaction}"

rheumatoid-factor:
  name: Positive rheumatoid factor
  kind: routine-test
  background: 0.01
  wordings:
    - IgM against Fc IgG
    - RF positive
    - rheumatoid factor

rising-cd4-count:
  name: Rising CD4 count with falling viral load
  kind: routine-test
  background: 0.0001
  wordings:
    - "CD4 {rose|recovery|rebound}"
    - "viral load {fell|dropped}"

salivary-lymphocytic-infiltrate:
  name: Focal lymphocytic sialadenitis
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - lymphocytic sialadenitis
    - "{lip|labial|salivary} {lymphocytic|lymphocytes}"

serum-precipitins:
  name: Serum precipitins
  kind: routine-test
  background: 0.0002
  wordings:
    - precipitating antibodies
    - "{avian|pigeon|bird} {precipitins|IgG}"

symptoms-after-food-allergen:
  name: Symptoms soon after eating an allergen
  is_a: [food-allergen-exposure]
  kind: history
  background: 0.001
  wordings:
    - "after eating {peanuts|nuts|shrimp|shellfish|egg|sesame}"
    - "reaction {peanut|nut|egg|shellfish}"

thyroid-peroxidase-antibody:
  name: Thyroid peroxidase antibody
  hpo: HP:0025379
  kind: routine-test
  background: 0.006
  wordings:
    - anti-TPO
    - TPO antibodies
    - "{antithyroid|antithyroglobulin|antimicrosomal|thyroglobulin|thyroperoxidase} antibodies"

tsh-receptor-antibody:
  name: TSH receptor antibody
  kind: routine-test
  background: {rate: 0.00012363594030841775, basis: derived}
  wordings:
    - thyroid-stimulating {immunoglobulin|antibodies}
    - thyrotropin receptor antibodies
    - TRAb
    - TSI

vasculitis-biopsy:
  name: Vasculitis on biopsy
  kind: invasive
  background: {rate: 0.0002769109543494016, basis: derived}
  wordings:
    - biopsy {vasculitis|arteritis}
    - fibrinoid necrosis
    - fibrinoid necrosis {arteries|vessel}
    - inflammation {vessel wall|arterial wall|medium-sized arteries}
    - necrotizing {vasculitis|arteritis}
    - transmural inflammation arteries
    - transmural {inflammation|necrosis} {fibrinoid|vessel}
    - fibrinoid necrosis vascular

very-high-ige:
  name: "IgE of 2,000 or more"
  is_a: [high-ige]
  kind: routine-test
  background: 0.0005
  measured:
    ige: [{from: 2000}]
  wordings:
    - markedly elevated IgE

vgcc-antibody:
  name: Voltage-gated calcium channel antibody
  kind: routine-test
  background: 0.0001
  wordings:
    - VGCC
    - P/Q-type antibodies
