// input cotangent: normal 0 1
// input x: normal 0 1
// input positions: whole 0 511
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x9x3x10xf32>, %arg1: tensor<2x9x3x10xf32>, %arg2: tensor<2x9xi32>) -> (tensor<2x9x3x10xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.iota dim = 0 : tensor<5xi32>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %2 = stablehlo.multiply %1, %0 : tensor<5xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %4 = stablehlo.add %3, %2 : tensor<5xi32>
    %5 = stablehlo.negate %4 : tensor<5xi32>
    %6 = stablehlo.convert %5 : (tensor<5xi32>) -> tensor<5xf32>
    %cst = stablehlo.constant dense<1.000000e+01> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5xf32>
    %8 = stablehlo.divide %6, %7 : tensor<5xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+04> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<5xf32>
    %10 = stablehlo.power %9, %8 : tensor<5xf32>
    %11 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1] : (tensor<2x9xi32>) -> tensor<2x9x1x1xi32>
    %12 = stablehlo.convert %11 : (tensor<2x9x1x1xi32>) -> tensor<2x9x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %10, dims = [3] : (tensor<5xf32>) -> tensor<1x1x1x5xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2, 3] : (tensor<2x9x1x1xf32>) -> tensor<2x9x1x5xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<2x9x1x5xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<2x9x1x5xf32>
    %17 = stablehlo.cosine %16 : tensor<2x9x1x5xf32>
    %18 = stablehlo.sine %16 : tensor<2x9x1x5xf32>
    %19 = stablehlo.slice %arg1 [0:2, 0:9, 0:3, 0:10:2] : (tensor<2x9x3x10xf32>) -> tensor<2x9x3x5xf32>
    %20 = stablehlo.slice %arg1 [0:2, 0:9, 0:3, 1:10:2] : (tensor<2x9x3x10xf32>) -> tensor<2x9x3x5xf32>
    %21 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %22 = stablehlo.multiply %19, %21 : tensor<2x9x3x5xf32>
    %23 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %24 = stablehlo.multiply %20, %23 : tensor<2x9x3x5xf32>
    %25 = stablehlo.subtract %22, %24 : tensor<2x9x3x5xf32>
    %26 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %27 = stablehlo.multiply %20, %26 : tensor<2x9x3x5xf32>
    %28 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %29 = stablehlo.multiply %19, %28 : tensor<2x9x3x5xf32>
    %30 = stablehlo.add %27, %29 : tensor<2x9x3x5xf32>
    %31 = stablehlo.broadcast_in_dim %25, dims = [0, 1, 2, 3] : (tensor<2x9x3x5xf32>) -> tensor<2x9x3x5x1xf32>
    %32 = stablehlo.broadcast_in_dim %30, dims = [0, 1, 2, 3] : (tensor<2x9x3x5xf32>) -> tensor<2x9x3x5x1xf32>
    %33 = stablehlo.concatenate %31, %32, dim = 4 : (tensor<2x9x3x5x1xf32>, tensor<2x9x3x5x1xf32>) -> tensor<2x9x3x5x2xf32>
    %34 = stablehlo.reshape %33 : (tensor<2x9x3x5x2xf32>) -> tensor<2x9x3x10xf32>
    %35 = stablehlo.reshape %arg0 : (tensor<2x9x3x10xf32>) -> tensor<2x9x3x5x2xf32>
    %36 = stablehlo.slice %35 [0:2, 0:9, 0:3, 0:5, 0:1] : (tensor<2x9x3x5x2xf32>) -> tensor<2x9x3x5x1xf32>
    %37 = stablehlo.reshape %36 : (tensor<2x9x3x5x1xf32>) -> tensor<2x9x3x5xf32>
    %38 = stablehlo.slice %35 [0:2, 0:9, 0:3, 0:5, 1:2] : (tensor<2x9x3x5x2xf32>) -> tensor<2x9x3x5x1xf32>
    %39 = stablehlo.reshape %38 : (tensor<2x9x3x5x1xf32>) -> tensor<2x9x3x5xf32>
    %40 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %41 = stablehlo.multiply %39, %40 : tensor<2x9x3x5xf32>
    %42 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %43 = stablehlo.multiply %39, %42 : tensor<2x9x3x5xf32>
    %44 = stablehlo.negate %37 : tensor<2x9x3x5xf32>
    %45 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %46 = stablehlo.multiply %44, %45 : tensor<2x9x3x5xf32>
    %47 = stablehlo.add %43, %46 : tensor<2x9x3x5xf32>
    %48 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<2x9x1x5xf32>) -> tensor<2x9x3x5xf32>
    %49 = stablehlo.multiply %37, %48 : tensor<2x9x3x5xf32>
    %50 = stablehlo.add %41, %49 : tensor<2x9x3x5xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %51 = stablehlo.pad %47, %cst_2, low = [0, 0, 0, 1], high = [0, 0, 0, 0], interior = [0, 0, 0, 1] : (tensor<2x9x3x5xf32>, tensor<f32>) -> tensor<2x9x3x10xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.pad %50, %cst_3, low = [0, 0, 0, 0], high = [0, 0, 0, 1], interior = [0, 0, 0, 1] : (tensor<2x9x3x5xf32>, tensor<f32>) -> tensor<2x9x3x10xf32>
    %53 = stablehlo.add %51, %52 : tensor<2x9x3x10xf32>
    %c_4 = stablehlo.constant dense<false> : tensor<i1>
    %54 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i1>) -> tensor<2x9xi1>
    return %53 : tensor<2x9x3x10xf32>
  }
}
