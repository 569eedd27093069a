// input x: normal 0 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x14xbf16>) -> (tensor<2x14xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<2x14xbf16>
    %1 = stablehlo.multiply %0, %arg0 : tensor<2x14xbf16>
    %cst = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x14xbf16>
    %3 = stablehlo.multiply %2, %1 : tensor<2x14xbf16>
    %4 = stablehlo.add %arg0, %3 : tensor<2x14xbf16>
    %cst_0 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x14xbf16>
    %6 = stablehlo.multiply %5, %4 : tensor<2x14xbf16>
    %7 = stablehlo.tanh %6 : tensor<2x14xbf16>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<2x14xbf16>
    %9 = stablehlo.add %8, %7 : tensor<2x14xbf16>
    %cst_2 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<2x14xbf16>
    %11 = stablehlo.multiply %10, %9 : tensor<2x14xbf16>
    %12 = stablehlo.multiply %arg0, %11 : tensor<2x14xbf16>
    return %12 : tensor<2x14xbf16>
  }
}
