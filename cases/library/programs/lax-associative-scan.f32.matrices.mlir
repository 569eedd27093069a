// input x: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x2x2xf32>) -> (tensor<5x2x2xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.slice %arg0 [0:4:2, 0:2, 0:2] : (tensor<5x2x2xf32>) -> tensor<2x2x2xf32>
    %1 = stablehlo.slice %arg0 [1:5:2, 0:2, 0:2] : (tensor<5x2x2xf32>) -> tensor<2x2x2xf32>
    %2 = stablehlo.dot_general %0, %1, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %3 = stablehlo.slice %2 [0:1:2, 0:2, 0:2] : (tensor<2x2x2xf32>) -> tensor<1x2x2xf32>
    %4 = stablehlo.slice %2 [1:2:2, 0:2, 0:2] : (tensor<2x2x2xf32>) -> tensor<1x2x2xf32>
    %5 = stablehlo.reshape %3 : (tensor<1x2x2xf32>) -> tensor<2x2xf32>
    %6 = stablehlo.reshape %4 : (tensor<1x2x2xf32>) -> tensor<2x2xf32>
    %7 = stablehlo.dot_general %5, %6, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [1, 2] : (tensor<2x2xf32>) -> tensor<1x2x2xf32>
    %9 = stablehlo.slice %8 [0:0, 0:2, 0:2] : (tensor<1x2x2xf32>) -> tensor<0x2x2xf32>
    %10 = stablehlo.slice %2 [2:2:2, 0:2, 0:2] : (tensor<2x2x2xf32>) -> tensor<0x2x2xf32>
    %11 = stablehlo.dot_general %9, %10, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<0x2x2xf32>, tensor<0x2x2xf32>) -> tensor<0x2x2xf32>
    %12 = stablehlo.slice %2 [0:1, 0:2, 0:2] : (tensor<2x2x2xf32>) -> tensor<1x2x2xf32>
    %13 = stablehlo.concatenate %12, %11, dim = 0 : (tensor<1x2x2xf32>, tensor<0x2x2xf32>) -> tensor<1x2x2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.pad %13, %cst, low = [0, 0, 0], high = [1, 0, 0], interior = [1, 0, 0] : (tensor<1x2x2xf32>, tensor<f32>) -> tensor<2x2x2xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.pad %8, %cst_0, low = [1, 0, 0], high = [0, 0, 0], interior = [1, 0, 0] : (tensor<1x2x2xf32>, tensor<f32>) -> tensor<2x2x2xf32>
    %16 = stablehlo.add %14, %15 : tensor<2x2x2xf32>
    %17 = stablehlo.slice %arg0 [2:5:2, 0:2, 0:2] : (tensor<5x2x2xf32>) -> tensor<2x2x2xf32>
    %18 = stablehlo.dot_general %16, %17, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
    %19 = stablehlo.slice %arg0 [0:1, 0:2, 0:2] : (tensor<5x2x2xf32>) -> tensor<1x2x2xf32>
    %20 = stablehlo.concatenate %19, %18, dim = 0 : (tensor<1x2x2xf32>, tensor<2x2x2xf32>) -> tensor<3x2x2xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.pad %20, %cst_1, low = [0, 0, 0], high = [0, 0, 0], interior = [1, 0, 0] : (tensor<3x2x2xf32>, tensor<f32>) -> tensor<5x2x2xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %22 = stablehlo.pad %16, %cst_2, low = [1, 0, 0], high = [1, 0, 0], interior = [1, 0, 0] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<5x2x2xf32>
    %23 = stablehlo.add %21, %22 : tensor<5x2x2xf32>
    return %23 : tensor<5x2x2xf32>
  }
}
