# yaml-language-server: $schema=../schema/findings.json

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

ana-positive:
  name: Positive antinuclear antibody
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

anti-la:
  name: Anti-La antibody
  kind: routine-test
  background: {rate: 0.0001697367310487809, basis: derived}
  wordings:
    - anti-La
    - anti-SS-B
    - anti-SSB
    - SSB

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
  kind: routine-test
  background: 0.002
  wordings:
    - anticardiolipin
    - cardiolipin antibodies
    - lupus anticoagulant
    - prolonged Russell viper venom
    - "{beta-2|beta2|β2} glycoprotein"

arterial-microaneurysms:
  name: Visceral artery microaneurysms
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

cryoglobulins:
  name: Cryoglobulins
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - cryocrit
    - cryoglobulinemia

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

granulomatous-vasculitis:
  name: Necrotizing granulomatous vasculitis
  is_a: [vasculitis-biopsy]
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - geographic necrosis
    - granulomatous vasculitis
    - necrotizing granulomatous inflammation

hla-b27:
  name: HLA-B27 positive
  kind: routine-test
  background: 0.01
  wordings:
    - B27
    - HLA-B27

iga-skin-deposits:
  name: IgA deposits in skin vessels
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - IgA deposition {skin|dermal vessels|vessel walls|perivascular}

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

leukocytoclastic-vasculitis:
  name: Leukocytoclastic vasculitis
  is_a: [vasculitis-biopsy]
  kind: invasive
  background: {rate: 0.00017382523087090338, basis: derived}
  wordings:
    - leukocytoclasia
    - leukocytoclastic
    - small-vessel vasculitis

low-c1-inhibitor:
  name: Low C1 esterase inhibitor
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - C1 esterase deficiency
    - C1 inhibitor {less than|below|undetectable}
    - "{low|deficiency|dysfunctional} {C1 inhibitor|C1-INH}"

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

rheumatoid-factor:
  name: Positive rheumatoid factor
  kind: routine-test
  background: 0.01
  wordings:
    - IgM against Fc IgG
    - RF positive
    - rheumatoid factor

salivary-lymphocytic-infiltrate:
  name: Focal lymphocytic sialadenitis
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - lymphocytic sialadenitis
    - "{lip|labial|salivary} {lymphocytic|lymphocytes}"

thyroid-peroxidase-antibody:
  name: Thyroid peroxidase antibody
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
