// input x: normal 0 2
// input kept: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x11xbf16>, %arg1: tensor<4x11xi32>) -> (tensor<4x11xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg1 : (tensor<4x11xi32>) -> tensor<4x11xbf16>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<4x11xbf16>
    %2 = stablehlo.subtract %1, %0 : tensor<4x11xbf16>
    %cst_0 = stablehlo.constant dense<-9.982440e+08> : tensor<bf16>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<4x11xbf16>
    %4 = stablehlo.multiply %2, %3 : tensor<4x11xbf16>
    %5 = stablehlo.add %arg0, %4 : tensor<4x11xbf16>
    %cst_1 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %6 = stablehlo.reduce(%5 init: %cst_1) applies stablehlo.maximum across dimensions = [1] : (tensor<4x11xbf16>, tensor<bf16>) -> tensor<4xbf16>
    %cst_2 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<4xbf16>
    %8 = stablehlo.maximum %7, %6 : tensor<4xbf16>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0] : (tensor<4xbf16>) -> tensor<4x1xbf16>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x11xbf16>
    %11 = stablehlo.subtract %5, %10 : tensor<4x11xbf16>
    %12 = stablehlo.exponential %11 : tensor<4x11xbf16>
    %13 = stablehlo.convert %12 : (tensor<4x11xbf16>) -> tensor<4x11xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst_3) applies stablehlo.add across dimensions = [1] : (tensor<4x11xf32>, tensor<f32>) -> tensor<4xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %16 = stablehlo.convert %15 : (tensor<4x1xf32>) -> tensor<4x1xbf16>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x11xbf16>
    %18 = stablehlo.divide %12, %17 : tensor<4x11xbf16>
    return %18 : tensor<4x11xbf16>
  }
}
