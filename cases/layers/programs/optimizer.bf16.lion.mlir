// input parameter: normal 0 0.3
// input gradient: normal 0 0.1
// input first: normal 0 0.05
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13x20xbf16>, %arg1: tensor<13x20xbf16>, %arg2: tensor<13x20xbf16>) -> (tensor<13x20xbf16> {jax.result_info = "result[0]"}, tensor<13x20xbf16> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<8.984370e-01> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<13x20xbf16>
    %1 = stablehlo.multiply %0, %arg2 : tensor<13x20xbf16>
    %cst_0 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<13x20xbf16>
    %3 = stablehlo.multiply %2, %arg1 : tensor<13x20xbf16>
    %4 = stablehlo.add %1, %3 : tensor<13x20xbf16>
    %5 = stablehlo.sign %4 : tensor<13x20xbf16>
    %cst_1 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<13x20xbf16>
    %7 = stablehlo.multiply %6, %arg0 : tensor<13x20xbf16>
    %8 = stablehlo.add %5, %7 : tensor<13x20xbf16>
    %cst_2 = stablehlo.constant dense<1.000980e-01> : tensor<bf16>
    %9 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<13x20xbf16>
    %10 = stablehlo.multiply %9, %8 : tensor<13x20xbf16>
    %11 = stablehlo.subtract %arg0, %10 : tensor<13x20xbf16>
    %cst_3 = stablehlo.constant dense<9.882810e-01> : tensor<bf16>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<bf16>) -> tensor<13x20xbf16>
    %13 = stablehlo.multiply %12, %arg2 : tensor<13x20xbf16>
    %cst_4 = stablehlo.constant dense<1.000980e-02> : tensor<bf16>
    %14 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<13x20xbf16>
    %15 = stablehlo.multiply %14, %arg1 : tensor<13x20xbf16>
    %16 = stablehlo.add %13, %15 : tensor<13x20xbf16>
    return %11, %16 : tensor<13x20xbf16>, tensor<13x20xbf16>
  }
}
