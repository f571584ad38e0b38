# yaml-language-server: $schema=../schema/findings.json

abcc2-mutation:
  name: ABCC2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ABCC2
    - MRP2

abcc6-mutation:
  name: ABCC6 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ABCC6 variant
    - calcified fragmented elastic fibers
    - ABCC6

abcd1-mutation:
  name: ABCD1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ABCD1

abnormal-15q11:
  name: Deletion or abnormal methylation of 15q11
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "15q11"
    - SNRPN
    - maternal uniparental disomy

ada2-deficient:
  name: ADA2 mutation or low activity
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{ADA2|CECR1} {mutation|variant}"
    - low ADA2 activity

aire-mutation:
  name: AIRE mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - AIRE gene

alpl-mutation:
  name: ALPL mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ALPL variant
    - elevated phosphoethanolamine
    - ALPL

androgen-receptor-mutation:
  name: Androgen receptor mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "AR gene {mutation|variant}"

apc-mutation:
  name: APC mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "APC {gene|variant}"
    - MUTYH

ataxin-expansion:
  name: Ataxin repeat expansion
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ATXN1
    - ATXN2
    - ATXN3
    - ATXN7

atm-mutation:
  name: ATM mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "ATM {gene|variant}"

atp7b-mutation:
  name: ATP7B mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ATP7B

avpr2-mutation:
  name: AVPR2 or AQP2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - AVPR2
    - AQP2

bartter-mutation:
  name: "SLC12A1, KCNJ1 or CLCNKB mutation"
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - SLC12A1
    - KCNJ1
    - CLCNKB

bcl2-rearrangement:
  name: BCL2 rearrangement
  is_a: [lymphoma-histology]
  kind: costly-test
  background: 0.0001
  wordings:
    - IGH-BCL2
    - "t(14,18)"

beta-globin-mutation:
  name: Beta globin mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "HBB {gene|mutation}"

braf-mutation:
  name: BRAF mutation
  kind: costly-test
  background: 0.0002
  wordings:
    - BRAF
    - V600E

brca-mutation:
  name: BRCA mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.001
  wordings:
    - BRCA
    - BRCA1
    - BRCA2
    - PALB2

btk-mutation:
  name: BTK mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "BTK {gene|variant|absent}"

c9orf72-expansion:
  name: C9orf72 expansion
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - C9orf72
    - SOD1
    - "{MAPT|progranulin|GRN} mutation"

cardiac-channel-mutation:
  name: Cardiac ion channel mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - KCNQ1
    - KCNH2
    - SCN5A

casr-mutation:
  name: Calcium-sensing receptor mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - CASR

cbs-mutation:
  name: CBS gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - cystathionine beta-synthase

cftr-mutation:
  name: Pathogenic CFTR variant
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - CFTR
    - F508del
    - delta F508
    - CFTR mutation

ciliary-defect:
  name: Ciliary structural or gene defect
  kind: costly-test
  background: 0.0001
  wordings:
    - dynein arms
    - DNAH5
    - DNAI1
    - dyskinetic cilia
    - immotile cilia

clonal-b-cells:
  name: Light chain restriction
  kind: costly-test
  background: 0.0001
  wordings:
    - "{kappa|lambda}{-restricted| restriction}"
    - "clonal {IgH|immunoglobulin} rearrangement"
    - "monotypic {plasma|B} cells"

clonal-myeloid-mutation:
  name: Clonal myeloid mutation
  kind: costly-test
  background: 0.0003
  wordings:
    - TET2
    - ASXL1
    - SRSF2
    - DNMT3A
    - RUNX1

clonal-t-cell-receptor:
  name: Clonal T-cell receptor rearrangement
  hpo: HP:0032577
  kind: costly-test
  background: 0.0001
  wordings:
    - "TCR {gene |}rearrangement"
    - clonal T cells

collagen-1-mutation:
  name: COL1A1 or COL1A2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "COL1A1 {mutation|variant}"
    - COL1A2

collagen-3-5-mutation:
  name: COL3A1 or COL5A1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - COL3A1
    - COL5A1
    - COL5A2

collagen-4-mutation:
  name: "COL4A3, COL4A4 or COL4A5 mutation"
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - COL4A5
    - COL4A3
    - COL4A4

complement-gene-mutation:
  name: Complement regulatory gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - CFH
    - CFHR1
    - "factor H {mutation|antibodies}"
    - "{CD46|CFI|MCP} {mutation|variant}"

cybb-mutation:
  name: CYBB or NCF1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - CYBB
    - NCF1
    - gp91phox
    - p47phox

cyp21a2-mutation:
  name: CYP21A2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - CYP21A2
    - CYP11B1
    - CYP17A1

cyp27a1-mutation:
  name: CYP27A1 mutation or high cholestanol
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "CYP27A1 {variant|mutation}"
    - elevated cholestanol
    - CYP27A1

deletion-22q11:
  name: Deletion of 22q11
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "22q11.2 {deletion|microdeletion}"
    - TBX1

deletion-7q11:
  name: Deletion of 7q11
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "7q11.23"
    - elastin gene deletion

desmosome-mutation:
  name: Desmosomal gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - PKP2
    - plakophilin
    - desmoplakin

dicer1-mutation:
  name: DICER1 mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - DICER1 variant

dmpk-expansion:
  name: DMPK repeat expansion
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - DMPK
    - CTG repeats
    - CNBP

dystrophin-defect:
  name: Dystrophin defect
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "dystrophin {absent|deletion|mutation|deficiency}"
    - "DMD {gene|exon}"

enac-mutation:
  name: Epithelial sodium channel mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{SCNN1B|SCNN1G} {mutation|variant}"
    - SCNN1B
    - SCNN1G
    - SCNN1A

ewsr1-rearrangement:
  name: EWSR1 rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - EWSR1
    - EWS-FLI1
    - "t(11,22)"

fanc-mutation:
  name: FANC gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - FANCA
    - FANCC
    - FANCD2
    - FANCG

fas-defect:
  name: FAS mutation or double-negative T cells
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "FAS {mutation|variant}"
    - elevated double-negative T cells

fbn1-mutation:
  name: FBN1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - FBN1
    - fibrillin

fgfr3-mutation:
  name: FGFR3 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - FGFR3
    - G380R

fip1l1-pdgfra:
  name: FIP1L1-PDGFRA fusion
  kind: costly-test
  background: 0.0001
  wordings:
    - FIP1L1
    - "{PDGFRA|PDGFRB} rearrangement"

flcn-mutation:
  name: FLCN mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - FLCN variant
    - "folliculin {mutation|variant}"
    - FLCN

fmr1-expansion:
  name: FMR1 repeat expansion
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - FMR1
    - CGG repeats

foxl2-mutation:
  name: FOXL2 mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - FOXL2

foxo1-rearrangement:
  name: FOXO1 rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - FOXO1
    - PAX3

fxn-expansion:
  name: FXN repeat expansion
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - FXN
    - frataxin
    - "GAA {repeats|expansion}"

g6pc-mutation:
  name: G6PC mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - G6PC
    - SLC37A4
    - glucose-6-phosphatase deficiency

gaa-mutation:
  name: GAA gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - GAA variant

gba-mutation:
  name: GBA mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - GBA1
    - GBA gene
    - N370S
    - L444P

germline-variant:
  name: Pathogenic germline variant
  kind: costly-test
  background: 0.002
  wordings:
    - "{pathogenic|homozygous|hemizygous|biallelic|frameshift|nonsense|missense|splice-site|germline|truncating} {variant|mutation}"
    - "heterozygous {variant|mutation|deletion}"
    - compound heterozygous
    - "de novo {variant|mutation}"

gla-mutation:
  name: GLA mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "GLA {gene|variant}"

glioblastoma-molecular-profile:
  name: IDH-wildtype glioma profile
  kind: costly-test
  background: 0.0001
  wordings:
    - "IDH {wild-type|wildtype}"
    - "MGMT {methylation|promoter}"
    - EGFR amplification
    - TERT promoter

gnas-mutation:
  name: GNAS mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - GNAS
    - GNAS1

h3-g34w:
  name: H3.3 G34W mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - G34W
    - H3F3A

hexa-mutation:
  name: HEXA mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - HEXA gene

hht-mutation:
  name: ENG or ACVRL1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ACVRL1
    - endoglin
    - ENG gene

hlh-mutation:
  name: PRF1 or UNC13D mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - PRF1
    - UNC13D
    - STXBP2
    - SH2D1A

hmbs-mutation:
  name: HMBS mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - HMBS
    - porphobilinogen deaminase

htt-expansion:
  name: HTT repeat expansion
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - huntingtin
    - "HTT {gene|CAG}"

idh-mutation:
  name: IDH mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - IDH1
    - IDH2
    - IDH-mutant
    - ATRX loss

kallmann-mutation:
  name: ANOS1 or FGFR1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - ANOS1
    - KAL1
    - PROKR2

kit-mutation:
  name: KIT mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - D816V
    - "{KIT|c-kit} exon"
    - "PDGFRA {exon|mutation|D842V}"

kras-mutation:
  name: KRAS or NRAS mutation
  kind: costly-test
  background: 0.0003
  wordings:
    - KRAS
    - NRAS

ldl-receptor-mutation:
  name: LDL receptor mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - LDLR
    - "{APOB|PCSK9} {mutation|variant}"

lung-driver-mutation:
  name: EGFR mutation or ROS1 fusion
  kind: costly-test
  background: 0.0001
  wordings:
    - "EGFR {mutation|exon}"
    - L858R
    - ROS1
    - EML4

lyst-mutation:
  name: LYST mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - LYST

maml2-rearrangement:
  name: MAML2 rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - MAML2

mdm2-amplification:
  name: MDM2 amplification
  kind: costly-test
  background: 0.0001
  wordings:
    - MDM2
    - "CDK4 {positive|amplification}"

mecp2-mutation:
  name: MECP2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - MECP2

mefv-mutation:
  name: MEFV mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - MEFV
    - M694V

men1-mutation:
  name: MEN1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "MEN1 {gene|variant}"
    - menin

mismatch-repair-deficiency:
  name: Mismatch repair deficiency
  kind: costly-test
  background: 0.0003
  wordings:
    - microsatellite instability
    - MSI-high
    - dMMR
    - "{MLH1|MSH2|MSH6|PMS2} {loss|mutation|variant}"

mitochondrial-dna-mutation:
  name: Mitochondrial DNA mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "3243A"
    - A3243G
    - MT-TL1
    - "mtDNA {mutation|deletion}"
    - heteroplasmy

mody-mutation:
  name: GCK or HNF1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - HNF1A
    - HNF4A
    - HNF1B
    - "{glucokinase|GCK} {mutation|gene}"

monosomy-x:
  name: Karyotype with a single X chromosome
  is_a: [known-turner-syndrome]
  kind: costly-test
  background: 0.0001
  wordings:
    - "45,X"
    - "45,XO"
    - isochromosome Xq
    - Monosomy X

muscle-channel-mutation:
  name: CACNA1S or SCN4A mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - CACNA1S
    - SCN4A

myb-rearrangement:
  name: MYB rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - MYB
    - NFIB

myc-rearrangement:
  name: MYC rearrangement
  is_a: [lymphoma-histology]
  kind: costly-test
  background: 0.0001
  wordings:
    - "MYC {translocation|break-apart}"
    - IGH-MYC
    - "t(8,14)"

mycn-amplification:
  name: MYCN amplification
  kind: costly-test
  background: 0.0001
  wordings:
    - MYCN
    - N-myc

myd88-mutation:
  name: MYD88 mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - L265P
    - MYD88

nf1-mutation:
  name: NF1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "NF1 {gene|variant}"
    - neurofibromin

nf2-mutation:
  name: NF2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "NF2 {gene|variant}"
    - merlin loss

nlrp3-mutation:
  name: NLRP3 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{NLRP3|CIAS1} variant"
    - CIAS1 mutation
    - NLRP3

notch2nlc-expansion:
  name: NOTCH2NLC repeat expansion
  kind: costly-test
  background: 0.0001
  wordings:
    - GGC repeat expansion
    - NOTCH2NLC

notch3-mutation:
  name: NOTCH3 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - NOTCH3
    - granular osmiophilic material

npc-smpd1-mutation:
  name: NPC1 or SMPD1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - NPC1
    - NPC2
    - SMPD1

nr4a3-rearrangement:
  name: NR4A3 rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - "NR4A3 {fusion|translocation}"

osteopetrosis-mutation:
  name: CLCN7 or TCIRG1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - CLCN7
    - TCIRG1

otc-mutation:
  name: OTC gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - OTC variant

pdgfb-rearrangement:
  name: COL1A1-PDGFB fusion
  kind: costly-test
  background: 0.0001
  wordings:
    - PDGFB
    - "t(17,22)"

pkd-mutation:
  name: PKD1 or PKD2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - PKD1
    - PKD2
    - PKHD1

plag1-rearrangement:
  name: PLAG1 rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - "PLAG1 {fusion|positive}"

pmp22-duplication:
  name: PMP22 duplication
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - PMP22
    - MFN2
    - GJB1
    - MPZ mutation

ptch1-mutation:
  name: PTCH1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - PTCH1 variant
    - PTCH mutation
    - PTCH1

pten-mutation:
  name: Germline PTEN mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "PTEN {variant|mutation}"

pygm-mutation:
  name: PYGM mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - PYGM

ras-pathway-mutation:
  name: PTPN11 or related germline mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - PTPN11
    - SOS1
    - RAF1
    - RIT1

rb1-mutation:
  name: RB1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - RB1
    - "13q14 deletion"

ret-mutation:
  name: Pathogenic RET variant
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "RET {proto-oncogene|gene|variant|codon}"
    - RET mutation

ribosomal-protein-mutation:
  name: Ribosomal protein mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - RPS19
    - RPL5
    - RPL11
    - RPS26

ryr1-mutation:
  name: RYR1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - RYR1

sarcomere-mutation:
  name: Sarcomere gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - MYH7
    - MYBPC3
    - TNNT2
    - "{titin|TTN|LMNA} {mutation|variant}"

scid-mutation:
  name: "IL2RG, RAG or JAK3 mutation"
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - IL2RG
    - RAG1
    - RAG2
    - JAK3
    - Artemis
    - adenosine deaminase deficiency

sdh-mutation:
  name: Succinate dehydrogenase mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - SDHB
    - SDHD
    - SDHC

serpina1-mutation:
  name: SERPINA1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - SERPINA1
    - PiZZ
    - "ZZ {genotype|phenotype}"

sf3b1-mutation:
  name: SF3B1 or ALAS2 mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - ALAS2
    - SF3B1

skin-fragility-mutation:
  name: COL7A1 or keratin gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - COL7A1
    - KRT5
    - KRT14
    - LAMB3

slc12a3-mutation:
  name: SLC12A3 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - SLC12A3

smn1-deletion:
  name: SMN1 deletion
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - SMN1
    - survival motor neuron gene

ss18-rearrangement:
  name: SS18 rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - SS18
    - SYT-SSX
    - "t(X,18)"

stat3-mutation:
  name: STAT3 or DOCK8 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - STAT3
    - DOCK8

stk11-mutation:
  name: STK11 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - STK11
    - LKB1

tnfrsf1a-mutation:
  name: TNFRSF1A mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - TNFRSF1A variant
    - TNF receptor gene mutation
    - TNFRSF1A

tp53-mutation:
  name: TP53 mutation
  kind: costly-test
  background: 0.0003
  wordings:
    - TP53
    - "{aberrant|mutant} p53"
    - p53 overexpression

trisomy-21:
  name: Three copies of chromosome 21
  is_a: [known-down-syndrome]
  kind: costly-test
  background: 0.0001
  wordings:
    - "47 {XX|XY} +21"
    - extra chromosome 21
    - Robertsonian translocation
    - trisomy 21

tsc-mutation:
  name: TSC1 or TSC2 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - TSC1
    - TSC2

ttr-mutation:
  name: TTR mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "transthyretin {gene|mutation|variant}"
    - Val30Met
    - Val122Ile
    - V122I

uba1-mutation:
  name: UBA1 mutation
  kind: costly-test
  background: 0.0001
  wordings:
    - "UBA1 {variant|Met41}"
    - somatic UBA1
    - UBA1

usp6-rearrangement:
  name: USP6 rearrangement
  kind: costly-test
  background: 0.0001
  wordings:
    - USP6

vhl-mutation:
  name: VHL mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "VHL {gene|variant}"

wasp-mutation:
  name: WASP gene mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "WASp {expression|protein}"
    - Wiskott-Aldrich gene

wt1-mutation:
  name: WT1 mutation
  is_a: [germline-variant]
  kind: costly-test
  background: 0.0001
  wordings:
    - "11p13 deletion"

xxy-karyotype:
  name: XXY karyotype
  kind: costly-test
  background: 0.0001
  wordings:
    - XXY
    - extra X chromosome

xy-karyotype-in-female:
  name: Male karyotype in a female
  kind: costly-test
  background: 0.0001
  wordings:
    - "phenotypic female 46,XY"
    - "{girl|woman} 46,XY"
